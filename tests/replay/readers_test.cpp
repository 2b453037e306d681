#include <gmock/gmock.h>

#include <cmath>

#include "replay/formats/bytes.hpp"
#include "replay/formats/dates.hpp"
#include "replay/playthrough.hpp"
#include "replay/samples.hpp"
#include "support/boards.hpp"
#include "support/reader_checks.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::StartsWith;

Recording recordingFrom(std::string_view bytes, FileFormat format) {
    return std::get<Recording>(parseDocument(bytes, format));
}
Playthrough playedFrom(std::string_view bytes, FileFormat format) { return Playthrough(recordingFrom(bytes, format)); }
Playthrough playedRawvf(const std::string& settings, const std::string& events) {
    return playedFrom(rawvfStart(settings) + events, FileFormat::Rawvf);
}

std::string refusalOfBytes(std::string_view bytes, FileFormat format) {
    return refusalOf([&] { return parseDocument(bytes, format); });
}

/// With a Z, unless it is a time on a wall clock.
std::string dateOf(const GameFacts& facts) {
    if (!facts.date) return "none";
    return facts.writtenDate ? toIsoTimestamp(*facts.writtenDate) : toIsoTimestamp(*facts.date);
}

std::string withByte(std::string bytes, std::size_t offset, int value) {
    bytes.at(offset) = static_cast<char>(value);
    return bytes;
}

TEST(Readers, ReadTheSameGameFromEveryVersionOfEveryFormat) {
    for (const Sample& sample : allSamples()) {
        SCOPED_TRACE(sample.title);
        ASSERT_EQ(refusalOfBytes(sample.bytes, sample.format), "");
        const Recording recording = recordingFrom(sample.bytes, sample.format);
        const Summary summary = Playthrough(recording).summary();
        EXPECT_EQ(boardIn(recording), (Board{sampleLayout(), Cell{4, 1}}));
        EXPECT_EQ(summary.status, Status::Won);
        EXPECT_EQ(summary.time, 2340ms);
        EXPECT_EQ(summary.clicks, (ClickCounts{.left = 3, .right = 1, .chords = 1, .effective = 5}));
        const double firstLeg = sample.title == "RMV 2" ? std::hypot(4, 3.5) + std::hypot(28, 3.5) : 32;
        EXPECT_NEAR(summary.path, firstLeg + 16 + 52 + 39, 1e-9);
        EXPECT_EQ(recording.facts.player, sample.title == "MVF trailer 13" ? "" : sampleName);
        const std::string zone = sample.format == FileFormat::Avf || sample.format == FileFormat::Mvf ? "" : "Z";
        EXPECT_EQ(dateOf(recording.facts),
                  sample.title.starts_with("MVF trailer") ? "none" : "2024-02-29T12:30:15.000" + zone);
        EXPECT_TRUE(std::holds_alternative<Deal>(recording.log.front().event));
        EXPECT_TRUE(std::holds_alternative<Move>(recording.log.back().event));
        EXPECT_EQ(faultInReading(sample.bytes, sample.format), "");
    }
}

TEST(Readers, RefuseABinaryFileCutAtAnyLength) {
    std::vector<Sample> samples = allSamples();
    samples.push_back({"MBF", FileFormat::Mbf, toBytes(Board{sampleLayout(), {}}, FileFormat::Mbf)});
    for (const Sample& sample : samples) {
        EXPECT_EQ(refusalOfBytes("", sample.format), "the file is empty");
        // These do not say how long they are, so what is left of one may be a good file.
        const bool mayBeGood = sample.format == FileFormat::Rawvf || sample.title.starts_with("MVF trailer");
        for (std::size_t length = 1; length < sample.bytes.size(); ++length) {
            const std::string cut = sample.bytes.substr(0, length);
            const std::string error = refusalOfBytes(cut, sample.format);
            if (mayBeGood && error.empty()) {
                EXPECT_EQ(faultInReading(cut, sample.format), "") << sample.title << " at " << length;
            } else {
                EXPECT_THAT(error, StartsWith(sample.format == FileFormat::Rawvf ? "line " : "byte "))
                    << sample.title << " at " << length;
            }
        }
    }
}

TEST(Readers, StaySoundWhenBytesAreDamaged) {
    Random random(Seed{1});
    for (const Sample& sample : allSamples()) {
        for (int round = 0; round < 100; ++round) {
            const int offset = random.below(static_cast<int>(sample.bytes.size()));
            const int value = random.below(round % 2 == 0 ? 256 : 13);
            EXPECT_EQ(faultInReading(withByte(sample.bytes, offset, value), sample.format), "")
                << sample.title << " with " << value << " at " << offset;
        }
    }
}

TEST(Readers, NameThePlaceAndTheCause) {
    struct Case {
        FileFormat format;
        std::string bytes;
        std::string error;
    };
    using enum FileFormat;
    using namespace std::string_literals;
    const std::string mvf = sampleMvf('5');
    ByteWriter longWait;
    for (int wait = 0; wait < 65'000; ++wait) longWait.u8(255).u16(65535);
    ByteWriter longWay;
    for (int step = 0; step < 40; ++step) longWay.u8(1).u8(0).i16(32767).i16(0);
    const std::vector<Case> cases{
        {Evf, withByte(sampleEvf(4), 0, 5), "byte 0: version 5 of EVF is not supported"},
        {Evf, withByte(sampleEvf(3), 3, 0), "byte 3: the height must be from 1"},
        {Evf, withByte(sampleEvf(3), 6, 3), "number of mines is 3, but the rows show 2"},
        {Evf, withByte(sampleEvf(3), 7, 0), "byte 7: the cell size must be from 5 to 255"},
        {Evf, evfStart(3, 12), "byte 8: this game has other rules, which are not supported: recursive chords"},
        {Evf, evfStart(3, 17), "unknown mode 17"},
        {Evf, evfStart(3) + "\x0D", "13 is not the code of an event"},
        {Evf, evfStart(4) + "\0\0"s + longWait.bytes() + "\1\0\0\0\0\0"s, "limit of 49 days"},
        {Evf, evfStart(4) + "\0\0"s + longWay.bytes(), "limit of 1000000 pixels"},
        {Avf, withByte(sampleAvf(), 5, 9), "byte 5: this is not an AVF file"},
        {Avf, withByte(sampleAvf(), 10, 0), "byte 10: cell 0,-1 is not on a board of 5x3"},
        {Rmv, "*RMV", "byte 0: this is not an RMV file"},
        {Rmv, withByte(sampleRmv(2), 5, 3), "byte 4: version 3 of RMV"},
        {Rmv, sampleRmv(2, 16), "recursive chords or flags (mode 16)"},
        {Rmv, withByte(sampleRmv(2), 24, 255), "ends too soon"},
        {Mvf, withByte(mvf, 27, '9'), "byte 27: version 57 of MVF"},
        {Mvf, withByte(mvf, mvf.size() - 5 * sampleEvents().size() - 3, 255), "limit of 5000000 events"},
        {Mvf, sampleOldMvf(125).erase(50, 24).erase(50, 24), "the mouse data ends before the game does"},
        {Mbf, "\2\2\0\2\1\1\1\1"s, "byte 6: the mine at 1,1 is listed twice"},
        {Mbf, "\2\2\0\1\1\1\n"s, "byte 6: the file goes on after its last mine"},
        {Mbf, "\2\2\xFF\xFF", "the number of mines must be from 1 to 3"},
        {Rawvf, "Width: 5\nHeight: 3\n", "line 2: the header has no \"Board:\" line"},
        {Rawvf, "Width: 5\nMines: 3\nBoard:\n", "line 3: the header has no \"Height:\" line"},
        {Rawvf, "Width: 99999999999999999999\n", "line 1: the width must be from 1 to 1000"},
        {Rawvf, rawvfStart("Width: 4\n"), "line 9: this row has 5 cells, but the width is 4"},
        {Rawvf, rawvfStart("Height: 4\n"), "line 12: the header gives a height of 4, but the rows end after 3"},
        {Rawvf, rawvfStart("Height: 2\n"), "line 11: the header gives a height of 2, but there are more rows"},
        {Rawvf, rawvfStart("Mines: 3\n"), "number of mines is 3, but the rows show 2"},
        {Rawvf, rawvfStart("SquareSize: 0\n"), "line 7: the cell size must be from 1"},
        {Rawvf, rawvfStart("nonomouse: ON\n"), "line 7: this game has other rules, which are not supported: NonoMouse"},
        {Rawvf, rawvfStart("Lives: 3\n"), "not supported: Lives"},
        {Rawvf, rawvfStart("Level: Marathon\n"), "not supported: Marathon"},
        {Rawvf, rawvfStart() + "Board:\n", "several boards in one replay"},
        {Rawvf, rawvfStart() + "0.000 lc 1 1 (3", "line 12: \"0.000 lc 1 1 (3\" is not an event"},
        {Rawvf, rawvfStart() + "1e3 lc (3 3)", "is not an event"},
        {Rawvf, rawvfStart() + "18446744073709551615.000 lc (3 3)", "limit of 49 days"},
        {Rawvf, rawvfStart() + "0.000 lc (-2147483648 3)", "limit of 1000000 pixels"},
        {Mine, "5x3\n", "line 1: \"5x3\" is not a header"},
        {Mine, "1001x3x1\n", "the width must be from 1 to 1000"},
        {Mine, "2x2x1\nHH\n", "line 2: the header gives a height of 2, but the rows end after 1"},
        {Mine, "2x1x1\nHH\nHH\n", "line 3: the header gives a height of 1, but there are more rows"},
        {Mine, "2x1x1\nHHH\n", "line 2: this row has 3 cells"},
        {Notation, std::string(2 << 20, 'z'), "line 1: more than 1 MiB has gone by without a row"},
    };
    for (const Case& each : cases) EXPECT_THAT(refusalOfBytes(each.bytes, each.format), HasSubstr(each.error));
}

TEST(Evf, ReadsCodesThatDependOnTheButtonsThatAreDown) {
    const auto clicksBy = [](const std::vector<int>& codes) {
        ByteWriter out;
        out.put(evfStart(3));
        for (const int code : codes) out.u8(code).u24(0).u16(24).u16(8);
        return playedFrom(out.u8(255).bytes(), FileFormat::Evf).summary().clicks;
    };
    EXPECT_EQ(clicksBy({8}), (ClickCounts{.right = 1}));
    EXPECT_EQ(clicksBy({9, 3, 5}), (ClickCounts{.chords = 1}));
    EXPECT_EQ(clicksBy({2, 9, 5, 3}), (ClickCounts{.chords = 1}));
    EXPECT_EQ(clicksBy({4, 9, 3, 5}), (ClickCounts{.right = 1, .chords = 1}));
    EXPECT_EQ(clicksBy({10, 10, 11, 11, 12, 12}), (ClickCounts{.left = 1, .right = 1, .chords = 1, .effective = 1}));
}

TEST(Evf, ARestartStopsTheClock) {
    ByteWriter out;
    out.put(evfStart(4)).u16(0).u8(2).u8(0).i16(24).i16(8).u8(3).u8(50).u32(0).u8(81).u8(200).u8(1).u8(9).u32(0);
    const Summary summary = playedFrom(out.u8(0).u16(0).bytes(), FileFormat::Evf).summary();
    EXPECT_EQ(summary.status, Status::Playing);
    EXPECT_EQ(summary.time, 200ms);
}

TEST(Rawvf, FollowsItsSettings) {
    const std::string twoMarks = "0.0 rc (1 1)\n0.0 rr (1 1)\n0.0 rc (1 1)\n0.0 rr (1 1)\n";
    const auto corner = [](const Playthrough& played) { return played.game().position()[{0, 0}]; };
    EXPECT_EQ(corner(playedRawvf("", twoMarks)), Tile::Covered);
    EXPECT_EQ(corner(playedRawvf("Marks: On\n", twoMarks)), Tile::Question);
    EXPECT_EQ(corner(playedRawvf("QUESTIONMARKS:on\n", twoMarks)), Tile::Question);
    EXPECT_EQ(corner(playedRawvf("Lives: 1\nAutoflag: Off\n", "0.0 mt (0 0)\n" + twoMarks)), Tile::Question);

    const std::string twoClicks = "0.0 lc (20 1)\n0.0 lr (20 1)\n0.0 lc (20 1)\n0.0 lr (20 1)\n";
    EXPECT_EQ(playedRawvf("SuperClick: On\n", twoClicks).summary().clicks.chords, 1);
    EXPECT_EQ(playedRawvf("", "0.0 sc (20 1)\n0.0 lr (20 1)\n").summary().clicks.chords, 1);
    EXPECT_EQ(playedRawvf("SquareSize: 24\n", twoClicks).game().status(), Status::Lost);
    EXPECT_EQ(playedRawvf("", "0.0 lc (-1 1)\n0.0 lr (-1 1)\n").game().status(), Status::Ready);
}

TEST(Rawvf, TimeRunsFromTheFirstRevealAndNeverBack) {
    EXPECT_EQ(playedRawvf("", "-1.50 lc (20 1)\n-0.25 lr (20 1)\n1.005 mv (1 1)\n1.004 mv (2 2)\n").time(), 1255ms);
}

TEST(Rawvf, AWastedRightPressCountsWithoutItsRelease) {
    const std::string text = rawvfStart() + "0.0 lc (20 1)\n0.0 lr (20 1)\n0,5\tRC\t(20 1)\n";
    EXPECT_EQ(playedFrom(text, FileFormat::Rawvf).summary().clicks.right, 1);
    EXPECT_EQ(faultInReading(text, FileFormat::Rawvf), "");
}

TEST(Rawvf, ReadsTextAsEditorsSaveIt) {
    const auto withBreaks = [](std::string_view lineBreak) {
        std::string text;
        for (const char byte : sampleRawvf()) text += byte == '\n' ? lineBreak : std::string_view(&byte, 1);
        return text;
    };
    std::string utf16 = "\xFF\xFE";
    for (const char byte : sampleRawvf()) utf16 += {byte, '\0'};
    const Log expected = recordingFrom(sampleRawvf(), FileFormat::Rawvf).log;
    for (const std::string& text : {withBreaks("\r\n"), withBreaks("\r\r\n"), withBreaks("\r"), withBreaks(" \n\n\t"),
                                    "\xEF\xBB\xBFMy game\n" + sampleRawvf(), lowerCase(sampleRawvf()), utf16,
                                    sampleRawvf().erase(sampleRawvf().find("Events:"), 8)}) {
        EXPECT_EQ(recordingFrom(text, FileFormat::Rawvf).log, expected) << text;
    }
}

TEST(Rawvf, WithoutEventsIsABoard) {
    EXPECT_EQ(parseDocument(rawvfStart(), FileFormat::Rawvf), Document(Board{sampleLayout(), {}}));
}

TEST(MineFile, IsABoardOnlyIfItMarksEveryMine) {
    const auto read = [](std::string_view text, Wanted wanted = Wanted::Anything) {
        return parseDocument(text, FileFormat::Mine, wanted);
    };
    const Document board = Board{sampleLayout(), {}};
    EXPECT_EQ(read("5x3x2\nFHH10\nHH?10\nHHH10\n"), board);
    EXPECT_EQ(read("# mine\r\n5 X 3 X 2\r\nm\r\nh h M h h\r\n\r\nSaved by me\r\n"), board);
    EXPECT_EQ(read("5x3x2\nFHH10\nHH?10\nHHH10", Wanted::Position),
              Document(positionFrom("5x3/2\nF??10\n???10\n???10")));
    EXPECT_EQ(read("3x1x1\nO1z"), Document(positionFrom("3x1/1\nF1?")));
    EXPECT_EQ(read("4x1x1\nFH1H"), Document(positionFrom("4x1/1\nF?1?")));
    EXPECT_THAT(refusalOf([&] { return read("3x1x1\nH1H", Wanted::Mines); }), HasSubstr("this is a position"));
}

TEST(ReplayDates, AreReadInTheFormsThatProgramsWrite) {
    const auto iso = [](std::string_view text) {
        GameFacts facts;
        setDate(facts, text);
        return dateOf(facts);
    };
    for (const char* const text :
         {"2021-06-04T12:39:02.39Z", "2021-06-04 07:09:02.390-05:30", "6/4/2021 8:39:02.39 PM +0800",
          "2021-06-04 12:39:02.39 UTC", "1622810342390", "1622810342390000"}) {
        EXPECT_EQ(iso(text), "2021-06-04T12:39:02.390Z") << text;
    }
    EXPECT_EQ(iso("4.6.2021.12:39:02:3390"), "2021-06-04T12:39:02.390");
    for (const char* const text : {"2021-06-03T23:14:00", "06/03/2021 11:14:00 PM", "03/06/2021 23:14",
                                   "3.6.2021 11:14 p.m.", "2021/6/3 下午 11:14:00"}) {
        EXPECT_EQ(iso(text), "2021-06-03T23:14:00.000") << text;
    }
    EXPECT_EQ(iso("13/06/2021 12:05:00 AM"), "2021-06-13T00:05:00.000");
    EXPECT_EQ(iso("06/13/2021 12:05:00 PM"), "2021-06-13T12:05:00.000");
    EXPECT_EQ(iso("2021-06-03T23:14+02:00"), "2021-06-03T21:14:00.000Z");
    EXPECT_EQ(iso("1622810342"), "2021-06-04T12:39:02.000Z");
    for (const char* const text : {"", "0", "yesterday", "2021-02-30", "18446744073709551615"})
        EXPECT_EQ(iso(text), "none");
}

}  // namespace
}  // namespace minesweeper
