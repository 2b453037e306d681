#include "replay/formats/avf.hpp"

#include "replay/formats/dates.hpp"
#include "replay/formats/fields.hpp"
#include "replay/formats/recording_builder.hpp"
#include "replay/statistics.hpp"

namespace minesweeper::replay {
namespace avf {
namespace {

constexpr char questionMarksOn = 17;
constexpr char questionMarksOff = 127;

Difficulty readLevel(ByteReader& in) {
    switch (in.readU8()) {
        case 3: return classicBeginner;
        case 4: return intermediate;
        case 5: return expert;
        case 6: {
            const int width = in.readU8() + 1;
            const int height = in.readU8() + 1;
            return checkedDifficulty(width, height, in.readU16());
        }
        default: throwUserError("error.not_this_format"_text, std::string("AVF"));
    }
}

/// Passes bytes of unknown meaning, until `isThere` holds for the next `size` of them.
void skipFillerUntil(ByteReader& in, std::size_t size, bool (*isThere)(std::string_view)) {
    const std::string_view rest = in.peekRest();
    std::size_t filler = 0;
    while (filler + size <= rest.size() && !isThere({rest.data() + filler, size})) ++filler;
    const std::size_t found = in.offset() + filler;
    in.skip(filler + size);
    in.seek(found);
}

/// The option for question marks, any byte, and the start of the stamp, such as `[2|`.
bool isOptionAndStamp(std::string_view next) {
    return (next[0] == questionMarksOn || next[0] == questionMarksOff) && next[2] == '[' && next[3] >= '0' &&
           next[3] <= '3' && next[4] == '|';
}

/// The first event is in the first second, less than 512 pixels from the left.
bool isFirstEvent(std::string_view next) { return (next[1] == 0 || next[1] == 1) && next[2] == 1; }

/// The stamp has the level, a custom board's size, the start and more, with bars between.
std::string_view startIn(std::string_view stamp) {
    stamp.remove_prefix(stamp.find('|') + 1);
    if (stamp.starts_with('W')) stamp.remove_prefix(stamp.find('|') + 1);
    return stamp.substr(0, stamp.find('|'));
}

MouseAction actionOf(int code) {
    switch (code) {
        case 1: return MouseAction::Move;
        case 3: return MouseAction::LeftPress;
        case 5:
        case 21: return MouseAction::LeftRelease;
        case 9: return MouseAction::RightPress;
        case 17:
        case 145: return MouseAction::RightRelease;
        case 33: return MouseAction::MiddlePress;
        case 65:
        case 193: return MouseAction::MiddleRelease;
        case 11: return MouseAction::ShiftLeftPress;
        default: throwUserError("error.unknown_event"_text, code);
    }
}

void readEvents(ByteReader& in, RecordingBuilder& builder) {
    while (true) {
        const std::string_view record = in.readBytes(8);
        const auto byte = [&](std::size_t index) -> int { return static_cast<unsigned char>(record[index]); };
        const int secondsPlusOne = byte(6) << 8 | byte(2);
        if (secondsPlusOne == 0) return;
        builder.add(FileTime((secondsPlusOne - 1) * 1000 + byte(4) * 10), actionOf(byte(0)),
                    {byte(1) << 8 | byte(3), byte(5) << 8 | byte(7)});
    }
}

/// After the checksum come lines. The last one names the program, and the one before it the player.
std::string_view readPlayer(ByteReader& in) {
    (void)in.readUntil("cs=");
    in.skip(17);
    const std::string_view lines = in.peekRest().substr(0, in.peekRest().find_last_not_of("\r\n") + 1);
    const std::size_t lastBreak = lines.rfind('\r');
    if (lastBreak == std::string_view::npos ||
        lowerCase(lines.substr(lastBreak, 100)).find("sweeper") == std::string::npos) {
        in.seek(in.offset() + in.peekRest().size());
        throwUserError("error.cut_short"_text);
    }
    const std::string_view before = lines.substr(0, lastBreak);
    return before.substr(before.rfind('\r') + 1);
}

Recording read(ByteReader& in) {
    in.skip(5);  // The version, and four unknown bytes.
    const Difficulty difficulty = readLevel(in);
    Layout layout = readMineList(in, difficulty, CellEncoding::RowColumnFrom1);

    skipFillerUntil(in, 5, isOptionAndStamp);
    const MouseOptions options{.questionMarks = in.readBytes(2).front() == questionMarksOn};
    RecordingBuilder builder(std::move(layout), {.source = SourceProgram{.name = "Arbiter"}}, options);
    setDate(builder.facts(), startIn(in.readUntil("]")));

    skipFillerUntil(in, 3, isFirstEvent);
    readEvents(in, builder);
    setPlayer(builder.facts(), readPlayer(in));
    return builder.finish();
}

}  // namespace
}  // namespace avf

Recording readAvf(std::string_view bytes) { return withByteReader(bytes, avf::read); }

}  // namespace minesweeper::replay
