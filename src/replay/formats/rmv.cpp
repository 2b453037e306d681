#include "replay/formats/rmv.hpp"

#include "platform/encoding.hpp"
#include "replay/formats/dates.hpp"
#include "replay/formats/fields.hpp"
#include "replay/formats/modes.hpp"
#include "replay/formats/recording_builder.hpp"

namespace minesweeper::replay {
namespace rmv {
namespace {

enum Code {
    ClockChange = 0,
    LastMouse = 7,
    FirstPicture = 9,
    Lost = 15,
    Abandoned = 17,
    LastPicture = 27,
    ShortMove = 28
};

/// Version 1 measures from the window's corner. The board's is here.
constexpr Point boardInWindow{12, 56};

/// The sections that matter, by their offsets in the file.
struct Contents {
    int version = 0;
    std::size_t player = 0;
    std::size_t board = 0;
    std::size_t earlyFlags = 0;
    std::size_t properties = 0;
    std::size_t extensions = 0;
    std::size_t events = 0;
    SourceProgram program;
};

struct Properties {
    MouseOptions mouse;
    ReplayMode mode = ReplayMode::Standard;
    bool isUtf8 = true;
    int cellSize = standardCellSize;
};

Contents readContents(ByteReader& in) {
    if (in.readBytes(4) != "*rmv") throwUserError("error.not_this_format"_text, std::string("RMV"));
    Contents contents{.version = in.readU16()};
    if (contents.version != 1 && contents.version != 2) {
        throwUserError("error.unknown_version"_text, std::string("RMV"), contents.version);
    }
    const bool isOld = contents.version == 1;
    constexpr int viennasweepersId = 1;
    if (isOld || in.readU8() == viennasweepersId) contents.program.name = "Viennasweeper";
    in.skip(isOld ? 4 : 5);  // The program's version, and a file size that real files get wrong.
    const std::size_t headerSize = isOld ? 28 : 30;
    const std::size_t resultSize = isOld ? in.readU16() : 0;
    contents.player = headerSize + resultSize + in.readU16();
    contents.board = contents.player + in.readU16();
    contents.earlyFlags = contents.board + in.readU16();
    contents.properties = contents.earlyFlags + in.readU16();
    contents.extensions = contents.properties + in.readU16();
    contents.events = contents.extensions + (isOld ? 0 : in.readU16());

    // Passing the events and the checksum shows that the file is whole.
    const std::size_t eventsSize = in.readU32();
    const std::size_t checksumSize = in.readU16();
    in.seek(contents.events);
    in.skip(eventsSize);
    in.skip(checksumSize);
    return contents;
}

Properties readProperties(ByteReader& in, const Contents& contents) {
    const auto propertyOr = [&](std::size_t index, int absent) {
        if (contents.properties + index >= contents.extensions) return absent;
        in.seek(contents.properties + index);
        return in.readU8();
    };
    Properties properties{.mouse = {.questionMarks = propertyOr(0, 0) != 0}, .mode = modeFromCode(propertyOr(2, 0))};
    if (contents.version == 1) {
        properties.isUtf8 = propertyOr(4, 0) == 1;
    } else {
        properties.cellSize = checkedInRange(propertyOr(6, standardCellSize), "quantity.cell_size"_text, 1, 255);
    }
    return properties;
}

/// Some names in GBK are valid UTF-8 by chance, and only this format says that they are not.
platform::DecodedText readName(ByteReader& in, bool isUtf8) {
    const std::string_view name = in.readBytes(in.readU8());
    if (!isUtf8 && !isAscii(name) && minesweeper::isUtf8(name)) {
        if (auto text = platform::decodeAs(platform::CodePage::Gb18030, name)) return {std::move(*text), "gb18030"};
    }
    return platform::decodeUndeclared(name);
}

void readPlayer(ByteReader& in, bool isUtf8, GameFacts& facts) {
    const int fields = in.readU16();
    if (fields >= 1) {
        const platform::DecodedText name = readName(in, isUtf8);
        facts.player = decodeName(name.text);
        facts.source.value().encoding = name.encoding;
    }
    if (fields >= 2) in.skip(in.readU8());  // A nickname.
    if (fields >= 3) facts.country = decodeName(readName(in, isUtf8).text);
    if (fields >= 4) facts.tournament = decodeName(readName(in, isUtf8).text);
}

void readEarlyFlags(ByteReader& in, RecordingBuilder& builder) {
    for (int left = in.readU16(); left > 0; --left) {
        builder.addEarlyFlag(readListedCell(in, builder.facts().difficulty.grid, CellEncoding::ColumnRowFrom0));
    }
}

Point readPoint(ByteReader& in, int version) {
    if (version == 1) return {in.readU16() - boardInWindow.x, in.readU16() - boardInWindow.y};
    return {in.readI16(), in.readI16()};
}

int signedNibble(int bits) { return ((bits & 0xF) ^ 8) - 8; }

void readEvents(ByteReader& in, int version, RecordingBuilder& builder) {
    FileTime time{};
    Point at;
    bool isFirst = true;
    for (int code = in.readU8(); code < Lost || code > Abandoned; code = in.readU8()) {
        if (code == ClockChange && version == 1) {
            in.skip(4);
        } else if (code != ClockChange && code <= LastMouse) {
            time = FileTime(in.readU24());
            in.skip(1);  // The buttons that are down.
            at = readPoint(in, version);
            const MouseAction action = mouseActionFromCode(code);
            // Recording begins with the first release.
            if (isFirst && action == MouseAction::LeftRelease) builder.add(time, MouseAction::LeftPress, at);
            isFirst = false;
            builder.add(time, action, at);
        } else if (code == ShortMove && version == 2) {
            time += FileTime(in.readU8());
            const int step = in.readU8();
            at = {at.x + signedNibble(step >> 4), at.y + signedNibble(step)};
            builder.add(time, MouseAction::Move, at);
        } else if (code >= FirstPicture && code <= LastPicture) {
            in.skip(2);
        } else {
            throwUserError("error.unknown_event"_text, code);
        }
    }
    in.skip(3);  // The time, which the events give too.
}

Recording read(ByteReader& in) {
    const Contents contents = readContents(in);
    const Properties properties = readProperties(in, contents);
    GameFacts facts{.cellSize = properties.cellSize, .source = contents.program};
    setMode(facts, properties.mode);
    in.seek(contents.player);
    if (contents.player < contents.board) readPlayer(in, properties.isUtf8, facts);

    in.seek(contents.board);
    facts.date = dateFromMicroseconds(in.readU32() * std::uint64_t{1'000'000});
    RecordingBuilder builder(readSizeAndMines(in, CellEncoding::ColumnRowFrom0), facts, properties.mouse);

    in.seek(contents.earlyFlags);
    if (contents.earlyFlags < contents.properties) readEarlyFlags(in, builder);
    in.seek(contents.events);
    readEvents(in, contents.version, builder);
    return builder.finish();
}

}  // namespace
}  // namespace rmv

Recording readRmv(std::string_view bytes) { return withByteReader(bytes, rmv::read); }

}  // namespace minesweeper::replay
