#include "console/rig.hpp"
#include "support/invariants.hpp"

namespace minesweeper {
namespace {

TerminalEvent randomTerminalEvent(Random& random, MemoryTerminal& terminal) {
    constexpr std::string_view keys =
        "wasdwasdkkkjjhhhouurnp\t\t\t\r\r\r\x1B\x1B"
        "1456?\b";
    const int kind = random.below(100);
    if (kind < 62) return keyPressFor(keys[random.below(keys.size())]).value_or(KeyPress{Key::Escape});
    if (kind < 68)
        return KeyPress{static_cast<Key>(static_cast<int>(Key::Up) + random.below(11)),
                        static_cast<Modifier>(random.below(3))};
    if (kind < 98)
        return MouseReport{static_cast<MouseAction>(random.below(2 + random.below(7))),
                           {random.below(80), random.below(24)}};
    if (kind == 98) return static_cast<TerminalNotification>(1 + random.below(5));
    terminal.resize(random.below(3) == 0 ? TerminalPoint{1 + random.below(120), 1 + random.below(40)}
                                         : TerminalPoint{80, 24});
    return TerminalNotification::Resized;
}

// Workers are not waited for, so that their results arrive at any moment.
TEST(RandomEvents, LeaveTheConsoleGameSound) {
    Random random(Seed{20});
    for (int left = randomEventCount(3000); left > 0;) {
        ConsoleRig rig({}, left % 2 == 0);
        for (int sitting = 0; sitting < 5000 && left > 0 && !rig.game.app().isDone(); ++sitting, --left) {
            rig.game.step({randomTerminalEvent(random, rig.terminal)},
                          rig.now += std::chrono::milliseconds(random.below(300)));
            ASSERT_NO_FATAL_FAILURE(checkInvariants(rig.game.app().view())) << left << " events from the end";
        }
    }
}

}  // namespace
}  // namespace minesweeper
