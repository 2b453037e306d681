#include "replay/formats/mvf.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numeric>

#include "replay/formats/dates.hpp"
#include "replay/formats/fields.hpp"
#include "replay/formats/modes.hpp"
#include "replay/formats/recording_builder.hpp"

namespace minesweeper::replay {
namespace mvf {
namespace {

/// The format holds states of the mouse, not events.
struct Sample {
    FileTime time{};
    Point at;
    bool left = false;
    bool right = false;
    bool middle = false;
};

/// Adds the events that lead from one sample to the next.
void addChanges(RecordingBuilder& builder, const Sample& before, const Sample& now) {
    const auto addIf = [&](bool happened, MouseAction action) {
        if (happened) builder.add(now.time, action, now.at);
    };
    addIf(now.at != before.at, MouseAction::Move);
    addIf(now.left && !before.left, MouseAction::LeftPress);
    addIf(now.right && !before.right, MouseAction::RightPress);
    addIf(now.middle && !before.middle, MouseAction::MiddlePress);
    addIf(!now.left && before.left, MouseAction::LeftRelease);
    addIf(!now.right && before.right, MouseAction::RightRelease);
    addIf(!now.middle && before.middle, MouseAction::MiddleRelease);
}

/// The kinds of file whose samples have their bits shuffled.
enum class Kind { Clone097, Clone2006 };

std::size_t sampleSizeOf(Kind kind) { return kind == Kind::Clone097 ? 5 : 6; }

/// For each plain bit of a sample, the place that the file's key sends it to.
std::vector<int> bitPlaces(int key, Kind kind) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    const std::array values{std::cos(c + 1000), std::sin(std::sqrt(b)),
                            std::cos(c),        std::sin(std::sqrt(a) + 1000),
                            std::cos(d),        std::sin(d)};
    std::string digits;
    for (const double value : std::span(values).first(sampleSizeOf(kind))) {
        digits += fmt::format("{:08}", std::lround(std::abs(value) * 1e8)).substr(0, 8);
    }
    std::vector<int> places(digits.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](int place) { return digits[place]; });
    return places;
}

Sample unshuffle(std::string_view bytes, std::span<const int> places, Kind kind) {
    const auto nextBits = [&](std::size_t bits) {
        int value = 0;
        for (std::size_t bit = 0; bit < bits; ++bit) value |= (bytes[places[bit] / 8] >> places[bit] % 8 & 1) << bit;
        places = places.subspan(bits);
        return value;
    };
    Sample sample;
    sample.right = nextBits(1) != 0;
    sample.middle = nextBits(1) != 0;
    sample.left = nextBits(1) != 0;
    if (kind == Kind::Clone097) {
        sample.at.y = nextBits(9);
        sample.at.x = nextBits(9);
        sample.time = FileTime(10 * nextBits(7));
        sample.time += std::chrono::seconds(nextBits(10));
    } else {
        constexpr int margin = 32;
        sample.at.y = nextBits(11) - margin;
        sample.at.x = nextBits(11) - margin;
        sample.time = FileTime(nextBits(22));
    }
    return sample;
}

ReplayMode readMode(ByteReader& in) {
    switch (in.readU8()) {
        case 2: return ReplayMode::Density;
        case 3: return ReplayMode::KnownBoard;
        case 4: return ReplayMode::Cheat;
        default: return ReplayMode::Standard;
    }
}

GameFacts factsOfClone() { return {.source = SourceProgram{.name = "Minesweeper Clone"}}; }

Recording readShuffled(ByteReader& in, std::size_t start, Kind kind) {
    in.seek(start);
    CalendarTime began{.month = in.readU8(), .day = in.readU8()};
    began.year = in.readU16();
    for (int* const part : {&began.hour, &began.minute, &began.second}) *part = in.readU8();
    GameFacts facts = factsOfClone();
    setDate(facts, began);
    in.skip(1);  // The level.
    setMode(facts, readMode(in));
    in.skip(kind == Kind::Clone097 ? 13 : 3);  // Figures that the samples give too.
    const MouseOptions options{.questionMarks = in.readU8() != 0};
    RecordingBuilder builder(readSizeAndMines(in, CellEncoding::ColumnRowFrom1), facts, options);
    setPlayer(builder.facts(), in.readBytes(in.readU8()));

    const std::vector<int> places = bitPlaces(in.readU16(), kind);
    const int count = in.readU24();
    checkEventCount(count);
    Sample last;
    for (int read = 0; read < count; ++read) {
        const Sample sample = unshuffle(in.readBytes(sampleSizeOf(kind)), places, kind);
        addChanges(builder, last, sample);
        last = sample;
    }
    return builder.finish();
}

constexpr std::size_t namelessTrailer = 13;

/// Old files end in the time, perhaps a name, and a checksum whose look tells their version.
std::size_t trailerSizeOf(std::string_view bytes) {
    const auto isDigitFromEnd = [&](std::size_t place) {
        return bytes.size() >= place && bytes[bytes.size() - place] >= '0' && bytes[bytes.size() - place] <= '9';
    };
    if (!isDigitFromEnd(1) && !isDigitFromEnd(22)) return 125;
    const bool hasPaddedName = bytes.size() >= 13 && bytes.substr(bytes.size() - 13, 3) == "   ";
    return hasPaddedName ? 113 : namelessTrailer;
}

Sample readPlainSample(ByteReader& in) {
    Sample sample{.time = std::chrono::seconds(in.readU8())};
    sample.time += FileTime(10 * in.readU8());
    const int buttons = in.readU8();
    sample.left = (buttons & 1) != 0;
    sample.middle = (buttons & 2) != 0;
    sample.right = (buttons & 4) != 0;
    sample.at = {in.readU16(), in.readU16()};
    in.skip(1);
    return sample;
}

Recording readPlain(ByteReader& in) {
    const std::string_view whole = in.peekRest();
    Layout layout = readSizeAndMines(in, CellEncoding::ColumnRowFrom0);
    RecordingBuilder builder(std::move(layout), factsOfClone(), {.questionMarks = in.readU8() != 0});
    in.skip(1);

    const std::size_t samples = in.offset();
    const std::size_t trailerSize = trailerSizeOf(whole);
    in.skip(trailerSize);  // There must be room for it.
    const std::size_t trailer = whole.size() - trailerSize;
    in.seek(trailer);
    FileTime end = std::chrono::seconds(in.readU16());
    end += FileTime(10 * in.readU8());
    if (trailerSize != namelessTrailer) setPlayer(builder.facts(), in.readBytes(100));

    Sample last;
    in.seek(samples);
    while (in.offset() + 8 <= trailer) {
        const Sample sample = readPlainSample(in);
        if (sample.time < last.time || sample.time > end) break;
        addChanges(builder, last, sample);
        last = sample;
    }
    addChanges(builder, last, {.time = last.time, .at = last.at});
    // Nothing gives the file's length, so only the play can show a missing end. The samples' clock stops at 256 s.
    if (!builder.isOver() && last.time < std::chrono::seconds(250)) throwUserError("error.samples_end_early"_text);
    return builder.finish();
}

Recording read(ByteReader& in) {
    if (in.peekRest().starts_with(std::string_view("\0\0", 2))) return readShuffled(in, 7, Kind::Clone097);
    if (!in.peekRest().starts_with("\x11\x4D")) return readPlain(in);
    in.seek(27);
    switch (const int version = in.readU8()) {
        case '5':
        case '8': return readShuffled(in, 74, Kind::Clone097);
        case '6':
        case '7': return readShuffled(in, 71, Kind::Clone2006);
        default: throwUserError("error.unknown_version"_text, std::string("MVF"), version);
    }
}

}  // namespace
}  // namespace mvf

Recording readMvf(std::string_view bytes) { return withByteReader(bytes, mvf::read); }

}  // namespace minesweeper::replay
