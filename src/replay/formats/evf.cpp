#include "replay/formats/evf.hpp"

#include "engine/bitmap.hpp"
#include "replay/formats/countries.hpp"
#include "replay/formats/dates.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/formats/fields.hpp"
#include "replay/formats/modes.hpp"
#include "replay/formats/recording_builder.hpp"

namespace minesweeper::replay {
namespace evf {
namespace {

constexpr int newestVersion = 4;
constexpr int smallestCell = 5;
constexpr int largestCell = 255;
constexpr std::size_t checksumSize = 32;
constexpr std::string_view unknownCountry = "XX";

enum SummaryBit { Won = 0x80, Fair = 0x20, NoFlags = 0x10, Converted = 0x08 };
constexpr int questionMarksOff = 0x80;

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
    explicit MouseCodes(RecordingBuilder& builder) : transcript_(&builder) {}

    void play(int code, FileTime time, Point at) {
        const auto add = [&](MouseAction action) {
            follow(action);
            transcript_->add(time, action, at);
        };
        switch (code) {
            case EarlyFlag: transcript_->addEarlyFlag(transcript_->cellAt(at)); break;
            case SecondButton: {
                const bool needsRight = left_ || !right_;
                if (!left_) add(MouseAction::LeftPress);
                if (needsRight) add(MouseAction::RightPress);
                break;
            }
            case LeftChanged: add(left_ ? MouseAction::LeftRelease : MouseAction::LeftPress); break;
            case RightChanged: add(right_ ? MouseAction::RightRelease : MouseAction::RightPress); break;
            case MiddleChanged: add(middle_ ? MouseAction::MiddleRelease : MouseAction::MiddlePress); break;
            default: add(mouseActionFromCode(code));
        }
    }

private:
    void follow(MouseAction action) {
        if (action == MouseAction::LeftPress || action == MouseAction::LeftRelease) left_ = isButtonPress(action);
        if (action == MouseAction::RightPress || action == MouseAction::RightRelease) right_ = isButtonPress(action);
        if (action == MouseAction::MiddlePress || action == MouseAction::MiddleRelease) middle_ = isButtonPress(action);
    }

    RecordingBuilder* transcript_;
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
};

struct Header {
    int version = 0;
    bool isConverted = false;
    bool isFair = false;
    GameFacts facts;
};

Header readHeader(ByteReader& in) {
    Header header{.version = in.readU8()};
    if (header.version > newestVersion)
        throwUserError("error.unknown_version"_text, std::string("EVF"), header.version);
    const int summary = in.readU8();
    header.isConverted = (summary & Converted) != 0;
    header.isFair = (summary & Fair) != 0;
    if (header.version >= 3) in.skip(1);  // The settings. Metasweeper leaves the one for question marks wrong.
    ByteReader size(in.readBytes(4));
    const int height = size.readU8();
    const int width = size.readU8();
    header.facts.difficulty = checkedDifficulty(width, height, size.readU16());
    header.facts.cellSize = checkedInRange(in.readU8(), "quantity.cell_size"_text, smallestCell, largestCell);
    setMode(header.facts, modeFromCode(in.readU16()));
    in.skip(header.version == 4 ? 6 : 5);  // The 3BV and the time, which the events give too.
    return header;
}

std::string countryFrom(std::string_view bytes) { return bytes == unknownCountry ? "" : decodeName(bytes); }

void readOldTexts(ByteReader& in, Header& header) {
    header.facts.source = sourceNamed(in.readCString());
    setPlayer(header.facts, in.readCString());
    header.facts.tournament = decodeName(in.readCString());
    in.skipCStrings(1);  // An id that tells players of the same name apart.
    setDate(header.facts, in.readCString());
    in.skipCStrings(1);  // The end time.
    header.facts.country = countryFrom(in.readCString());
    if (header.version >= 2) in.skipCStrings(1);  // The device.
}

void readNewTexts(ByteReader& in, Header& header) {
    header.facts.country = countryFrom(in.readBytes(2));
    header.facts.date = dateFromMicroseconds(in.readU64());
    in.skip(8);  // The end time.
    header.facts.source = sourceNamed(in.readCString());
    if (header.isConverted) {
        in.skipCStrings(1);  // The converter.
        const std::string encoding = decodeName(in.readCString());
        if (header.facts.source) header.facts.source->encoding = encoding;
    }
    header.facts.player = decodeName(in.readCString());
    header.facts.tournament = decodeName(in.readCString());
    in.skipCStrings(1);     // An id that tells players of the same name apart.
    in.skip(in.readU16());  // The device.
}

Layout readBitmap(ByteReader& in, Difficulty difficulty) {
    Layout layout = layoutOfBitmap(difficulty.grid, in.readBytes(bitmapSize(difficulty.grid)));
    if (layout.mineCount() != difficulty.mines)
        throwUserError("error.mine_total"_text, difficulty.mines, layout.mineCount());
    return layout;
}

void readOldEvents(ByteReader& in, RecordingBuilder& builder) {
    MouseCodes mouse(builder);
    int code = in.readU8();
    for (; code != End && code != EndWithoutChecksum; code = in.readU8()) {
        if (code > MiddleChanged) throwUserError("error.unknown_event"_text, code);
        const FileTime time(in.readU24());
        mouse.play(code, time, {in.readU16(), in.readU16()});
    }
    if (code == End) in.skip(checksumSize);
}

void readNewEvents(ByteReader& in, RecordingBuilder& builder) {
    in.skipCStrings(in.readU16());  // The names of custom metrics.
    MouseCodes mouse(builder);
    FileTime time{};
    Point at;
    for (int code = in.readU8(); code != End; code = in.readU8()) {
        if (code <= MiddleChanged) {
            time += FileTime(in.readU8());
            at = {at.x + in.readI16(), at.y + in.readI16()};
            checkPointer(at);
            mouse.play(code, time, at);
        } else if (code == Wait) {
            time += FileTime(in.readU16());
        } else if (code == Restarted || code == ForcedWin || code == ForcedLoss || code == Failed) {
            time += FileTime(in.readU8());
            builder.stopAt(time);
        } else if ((code >= FirstPicture && code <= LastPicture) || code == NumberMetric || code == TextMetric) {
            time += FileTime(in.readU8());
            in.skip(code == NumberMetric ? 10 : 2);
            if (code == TextMetric) in.skipCStrings(1);
        } else {
            throwUserError("error.unknown_event"_text, code);
        }
    }
    in.skip(in.readU16());  // The checksum.
}

int summaryBitsOf(const ExportedGame& exported) {
    int bits = 0;
    if (exported.summary.status == Status::Won) bits |= Won;
    if (exported.summary.status == Status::Won && !exported.isUnfair) bits |= Fair;
    if (!exported.flagsAMine) bits |= NoFlags;
    return bits;
}

void writeHeader(ByteWriter& out, const GameFacts& facts, const ExportedGame& exported) {
    const auto [grid, mines] = facts.difficulty;
    out.u8(newestVersion).u8(summaryBitsOf(exported) | (facts.source ? Converted : 0)).u8(questionMarksOff);
    out.u8(grid.height).u8(grid.width).u16(mines).u8(facts.cellSize).u16(static_cast<int>(modeOf(facts)));
    out.u16(exported.summary.metrics.bbbv).u32(exported.summary.time.count());
    out.put(countryCodeOf(facts.country).value_or(std::string(unknownCountry)));

    const std::chrono::microseconds start = std::max(facts.date.value_or(Date{}), Date{}).time_since_epoch();
    const std::chrono::microseconds end = start + exported.summary.time;
    out.u64(start.count()).u64(facts.date ? end.count() : 0);
    const std::string ownName = std::string(ownProgramName) + " " MINESWEEPER_VERSION;
    out.text(facts.source ? printable(facts.source->name) : ownName);
    if (facts.source) out.text(ownName).text(printable(facts.source->encoding));
    out.text(printable(facts.player)).text(printable(facts.tournament));
    out.text("").u16(0);  // No id of the player, and none of the device.
}

void writeEvents(ByteWriter& out, const ExportedGame& exported) {
    out.u16(0);  // No custom metrics.
    ExportedGame::Event last;
    for (const ExportedGame::Event& event : exported.events) {
        std::int64_t gap = (event.time - last.time).count();
        while (gap > 0xFF) {
            const std::int64_t wait = std::min<std::int64_t>(gap, 0xFFFF);
            out.u8(Wait).u16(wait);
            gap -= wait;
        }
        out.u8(codeOfMouseAction(event.action)).u8(gap).i16(event.at.x - last.at.x).i16(event.at.y - last.at.y);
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

Recording read(ByteReader& in) {
    Header header = readHeader(in);
    const bool isNew = header.version == newestVersion;
    if (isNew) {
        readNewTexts(in, header);
    } else {
        readOldTexts(in, header);
    }
    RecordingBuilder builder(readBitmap(in, header.facts.difficulty), header.facts);
    if (isNew) {
        readNewEvents(in, builder);
    } else {
        readOldEvents(in, builder);
    }
    // Only a won game can have the bit, so its absence says nothing about any other.
    builder.facts().isMarkedUnfair = builder.isWon() && !header.isFair;
    return builder.finish();
}

}  // namespace
}  // namespace evf

Recording readEvf(std::string_view bytes) { return withByteReader(bytes, evf::read); }

std::string writeEvf(const Recording& recording) {
    GameFacts facts = recording.facts;
    checkSidesFitAByte(facts.difficulty.grid, "EVF");
    if (!evf::holdsCellSize(facts)) facts.cellSize = standardCellSize;
    const ExportedGame exported = toExportedGame(recording, facts.cellSize);

    ByteWriter out;
    evf::writeHeader(out, facts, exported);
    out.put(toBitmap(*exported.layout));
    evf::writeEvents(out, exported);
    return out.bytes();
}

}  // namespace minesweeper::replay
