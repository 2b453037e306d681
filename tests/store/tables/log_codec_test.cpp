#include "store/tables/log_codec.hpp"

#include <gmock/gmock.h>

#include "engine/random.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

const auto twoMines = std::make_shared<const Layout>(layoutFrom({"*....", "...*."}));

std::string encoded(const Log& log) {
    LogEncoder encoder;
    for (const LogEntry& entry : log) encoder.add(entry);
    return encoder.bytes();
}

// Stored games are in these bytes, so they must be read this way for good.
TEST(LogCodec, KeepsItsFormat) {
    const Log log{{0ms, Deal{twoMines}},
                  {0ms, PointerEvent{MouseAction::LeftRelease, {20, -1}}},
                  {0ms, Move{MoveKind::Reveal, {1, 0}}},
                  {20ms, PointerEvent{MouseAction::Move, {23, -3}}},
                  {40ms, PointerEvent{MouseAction::Move, {3, -3}}},
                  {340ms, Move{MoveKind::Mark, offBoard}},
                  {340ms, LogMarker::Pause}};
    const std::string_view bytes =
        "\x00\x00\x01\x01"
        "\x22\x00\x28\x01"
        "\x10\x00\x02\x00"
        "\xD4\xB6"
        "\x94\x27\x00"
        "\x12\xAC\x02\x01\x01"
        "\x31\x00"sv;
    EXPECT_EQ(encoded(log), bytes);
    EXPECT_EQ(decodeLog(bytes, twoMines->difficulty()), log);
}

TEST(LogCodecProperty, ReadsWhatItWrites) {
    Random random(Seed{3});
    Log log;
    for (GameTime time{}; log.size() < 3000; time += GameTime(random.below(1 << random.below(20)))) {
        const int reach = 1 << random.below(16);
        const Point point{random.below(2 * reach) - reach, random.below(2 * reach) - reach};
        log.push_back({time, PointerEvent{static_cast<MouseAction>(random.below(2) * random.below(8)), point}});
        if (random.below(4) == 0)
            log.push_back({time, Move{static_cast<MoveKind>(random.below(4)), {random.below(5), 1}}});
        if (random.below(9) == 0) log.push_back({time, static_cast<LogMarker>(random.below(4))});
    }
    EXPECT_EQ(decodeLog(encoded(log), twoMines->difficulty()), log);
}

TEST(LogCodec, RefusesBytesThatAreNoLog) {
    for (const std::string_view bytes :
         {"\x10"sv, "\x1F\x00\x00\x00"sv, "\x50\x00"sv, "\x00\x00\xFF\x01"sv, "\x30\xFF\xFF\xFF\xFF\xFF\xFF"sv}) {
        EXPECT_EQ(refusalOf([&] { return decodeLog(bytes, twoMines->difficulty()); }), "the stored game is damaged");
    }
}

}  // namespace
}  // namespace minesweeper
