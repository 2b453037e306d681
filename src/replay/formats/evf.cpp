#include "replay/formats/evf.hpp"

#include <array>

#include "replay/formats/dates.hpp"
#include "replay/formats/fields.hpp"
#include "replay/formats/modes.hpp"
#include "replay/formats/script.hpp"
#include "replay/formats/transcript.hpp"

namespace minesweeper {
namespace evf {
namespace {

constexpr int newestVersion = 4;
constexpr int smallestCell = 5;
constexpr int largestCell = 255;
constexpr std::size_t checksumSize = 32;
constexpr GameTime longestInVersion3{0xFFFFFF};

enum SummaryBit { Won = 0x80, Fair = 0x20, NoFlags = 0x10, Converted = 0x08 };
constexpr int questionMarksOff = 0x80;

/// Codes 1 to 7, in order.
constexpr std::array plainActions{Mouse::Move,         Mouse::LeftPress,   Mouse::LeftRelease,  Mouse::RightPress,
                                  Mouse::RightRelease, Mouse::MiddlePress, Mouse::MiddleRelease};

enum Code {
    End = 0,
    EarlyFlag = 8,
    SecondButton = 9,
    LeftChanged = 10,
    RightChanged = 11,
    MiddleChanged = 12,
    Restarted = 81,
    ForcedWin = 82,
    ForcedLoss = 83,
    Failed = 99,
    FirstPicture = 100,
    LastPicture = 121,
    NumberMetric = 200,
    TextMetric = 201,
    EndWithoutChecksum = 255,  ///< Up to version 3.
    Wait = 255,                ///< In version 4.
};

/// Plays mouse codes, some of which mean a press or a release depending on the buttons that are down.
class MouseCodes {
public:
    explicit MouseCodes(Transcript& transcript) : transcript_(&transcript) {}

    void play(int code, FileTime time, Point at) {
        const auto add = [&](Mouse action) {
            follow(action);
            transcript_->add(time, action, at);
        };
        switch (code) {
            case EarlyFlag: transcript_->addEarlyFlag(transcript_->cellAt(at)); break;
            case SecondButton: {
                const bool needsRight = left_ || !right_;
                if (!left_) add(Mouse::LeftPress);
                if (needsRight) add(Mouse::RightPress);
                break;
            }
            case LeftChanged: add(left_ ? Mouse::LeftRelease : Mouse::LeftPress); break;
            case RightChanged: add(right_ ? Mouse::RightRelease : Mouse::RightPress); break;
            case MiddleChanged: add(middle_ ? Mouse::MiddleRelease : Mouse::MiddlePress); break;
            default: add(plainActions.at(code - 1));
        }
    }

private:
    void follow(Mouse action) {
        left_ = action == Mouse::LeftPress || (left_ && action != Mouse::LeftRelease);
        right_ = action == Mouse::RightPress || (right_ && action != Mouse::RightRelease);
        middle_ = action == Mouse::MiddlePress || (middle_ && action != Mouse::MiddleRelease);
    }

    Transcript* transcript_;
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
};

struct Header {
    int version = 0;
    bool isConverted = false;
    GameFacts facts;
};

Header readHeader(ByteReader& in) {
    Header header{.version = in.u8()};
    if (header.version > newestVersion) refuse("error.unknown_version"_text, std::string("EVF"), header.version);
    header.isConverted = (in.u8() & Converted) != 0;
    if (header.version >= 3) in.skip(1);  // The settings. Metasweeper leaves the one for question marks wrong.
    ByteReader size(in.take(4));
    const int height = size.u8();
    const int width = size.u8();
    header.facts.difficulty = checkedDifficulty(width, height, size.u16());
    header.facts.cellSize = checkedInRange(in.u8(), "quantity.cell_size"_text, smallestCell, largestCell);
    header.facts.rules = rulesOfMode(in.u16());
    in.skip(header.version == 4 ? 6 : 5);  // The 3BV and the time, which the events give too.
    return header;
}

void readOldTexts(ByteReader& in, Header& header) {
    in.skipTexts(1);  // The program.
    header.facts.player = playerNameFrom(in.text());
    in.skipTexts(2);  // A tournament's token, and an id.
    header.facts.date = parseReplayDate(in.text());
    in.skipTexts(header.version >= 2 ? 3 : 2);  // The end time, the country and the device.
}

void readNewTexts(ByteReader& in, Header& header) {
    in.skip(2);  // The country.
    header.facts.date = dateFromMicroseconds(in.u64());
    in.skip(8);                                // The end time.
    in.skipTexts(header.isConverted ? 3 : 1);  // The program; the converter, and the encoding that it found.
    header.facts.player = playerNameFrom(in.text());
    in.skipTexts(2);    // A tournament's token, and an id.
    in.skip(in.u16());  // The device.
}

Layout readBitmap(ByteReader& in, Difficulty difficulty) {
    const std::string_view bits = in.take((difficulty.grid.cellCount() + 7) / 8);
    CellMap<Ground> ground(difficulty.grid);
    for (int index = 0; index < difficulty.grid.cellCount(); ++index) {
        if ((bits[index / 8] & (0x80 >> index % 8)) != 0) ground.values()[index] = Ground::Mine;
    }
    Layout layout(ground);
    if (layout.mineCount() != difficulty.mines) refuse("error.mine_total"_text, difficulty.mines, layout.mineCount());
    return layout;
}

void readOldEvents(ByteReader& in, Transcript& transcript) {
    MouseCodes mouse(transcript);
    int code = in.u8();
    for (; code != End && code != EndWithoutChecksum; code = in.u8()) {
        if (code > MiddleChanged) refuse("error.unknown_event"_text, code);
        const FileTime time(in.u24());
        mouse.play(code, time, {in.u16(), in.u16()});
    }
    if (code == End) in.skip(checksumSize);
}

void readNewEvents(ByteReader& in, Transcript& transcript) {
    in.skipTexts(in.u16());  // The names of custom metrics.
    MouseCodes mouse(transcript);
    FileTime time{};
    Point at;
    for (int code = in.u8(); code != End; code = in.u8()) {
        if (code <= MiddleChanged) {
            time += FileTime(in.u8());
            at = {at.x + in.i16(), at.y + in.i16()};
            checkPointer(at);
            mouse.play(code, time, at);
        } else if (code == Wait) {
            time += FileTime(in.u16());
        } else if (code == Restarted || code == ForcedWin || code == ForcedLoss || code == Failed) {
            time += FileTime(in.u8());
            transcript.stopAt(time);
        } else if ((code >= FirstPicture && code <= LastPicture) || code == NumberMetric || code == TextMetric) {
            time += FileTime(in.u8());
            in.skip(code == NumberMetric ? 10 : 2);
            if (code == TextMetric) in.skipTexts(1);
        } else {
            refuse("error.unknown_event"_text, code);
        }
    }
    in.skip(in.u16());  // The checksum.
}

std::ptrdiff_t codeOf(Mouse action) { return std::ranges::find(plainActions, action) - plainActions.begin() + 1; }

void writeBitmap(ByteWriter& out, const Layout& layout) {
    std::string bits((layout.grid().cellCount() + 7) / 8, '\0');
    for (const Cell cell : layout.mines()) {
        const int index = layout.grid().indexOf(cell);
        bits[index / 8] = static_cast<char>(bits[index / 8] | 0x80 >> index % 8);
    }
    out.put(bits);
}

void writeHeader(ByteWriter& out, int version, const GameFacts& facts, const Summary& summary) {
    const bool won = summary.status == Status::Won;
    out.u8(version).u8((won ? Won : 0) | (won && !summary.assisted ? Fair : 0) |
                       (summary.clicks.right == 0 ? NoFlags : 0));
    out.u8(questionMarksOff).u8(facts.difficulty.grid.height).u8(facts.difficulty.grid.width);
    out.u16(facts.difficulty.mines).u8(facts.cellSize).u16(modeOf(facts.rules)).u16(summary.workload.bbbv);

    const std::chrono::microseconds start = std::max(facts.date.value_or(Date{}), Date{}).time_since_epoch();
    const std::chrono::microseconds end = start + summary.time;
    constexpr std::string_view program = "Minesweeper " MINESWEEPER_VERSION;
    constexpr std::string_view unknownCountry = "XX";
    if (version == 3) {
        out.u24(summary.time.count()).text(program).text(printable(facts.player)).text("").text("");
        out.text(std::to_string(start.count())).text(std::to_string(end.count())).text(unknownCountry).text("");
    } else {
        out.u32(summary.time.count()).put(unknownCountry).u64(start.count()).u64(end.count());
        out.text(program).text(printable(facts.player)).text("").text("").u16(0);
    }
}

void writeOldEvents(ByteWriter& out, const Script& script) {
    for (const Script::Event& event : script.events) {
        out.u8(codeOf(event.action)).u24(event.time.count()).u16(event.at.x).u16(event.at.y);
    }
    out.u8(EndWithoutChecksum);
}

void writeNewEvents(ByteWriter& out, const Script& script) {
    out.u16(0);  // No custom metrics.
    Script::Event last;
    for (const Script::Event& event : script.events) {
        std::int64_t gap = (event.time - last.time).count();
        while (gap > 0xFF) {
            const std::int64_t wait = std::min<std::int64_t>(gap, 0xFFFF);
            out.u8(Wait).u16(wait);
            gap -= wait;
        }
        out.u8(codeOf(event.action)).u8(gap).i16(event.at.x - last.at.x).i16(event.at.y - last.at.y);
        last = event;
    }
    out.u8(End).u16(0);
}

/// Whether the format has that size, and a step across the whole board fits in 16 signed bits.
bool holdsCellSize(const GameFacts& facts) {
    const Grid grid = facts.difficulty.grid;
    return facts.cellSize >= smallestCell && facts.cellSize <= largestCell &&
           std::max(grid.width, grid.height) * facts.cellSize <= 0x7FFF;
}

}  // namespace
}  // namespace evf

Recording readEvf(std::string_view bytes) {
    return readingBytes(bytes, [](ByteReader& in) {
        evf::Header header = evf::readHeader(in);
        const bool isNew = header.version == 4;
        (isNew ? evf::readNewTexts : evf::readOldTexts)(in, header);
        Transcript transcript(evf::readBitmap(in, header.facts.difficulty), header.facts);
        (isNew ? evf::readNewEvents : evf::readOldEvents)(in, transcript);
        return transcript.finish();
    });
}

std::string writeEvf(const Recording& recording) {
    GameFacts facts = recording.facts;
    checkSidesFitAByte(facts.difficulty.grid, "EVF");
    if (!evf::holdsCellSize(facts)) facts.cellSize = standardCellSize;
    const Script script = scriptOf(recording, facts.cellSize);
    const bool isNew = script.summary.time > evf::longestInVersion3;

    ByteWriter out;
    evf::writeHeader(out, isNew ? 4 : 3, facts, script.summary);
    evf::writeBitmap(out, *script.layout);
    (isNew ? evf::writeNewEvents : evf::writeOldEvents)(out, script);
    return out.bytes();
}

}  // namespace minesweeper
