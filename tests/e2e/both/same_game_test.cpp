#include <gmock/gmock.h>

#include "console/rig.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

TEST(BothFrontEnds, TheSameKeysGiveTheSameGame) {
    const LaunchOptions launch{.deal = {.seed = Seed{11}}};
    WindowRig window(launch);
    ConsoleRig console(launch);
    Random random(Seed{4});
    for (std::string keys = "5kp\x1B\r"; console.game.app().view().header.state != "lost";
         keys = {"wasdwasdwasd\tjjk"[random.below(16)]}) {
        WindowRig::pushKeys(keys);
        window.step();
        console.type(keys);
        ASSERT_EQ(window.view().board.game->position(), console.game.app().view().board.game->position());
        ASSERT_EQ(window.view().board.cursor, console.game.app().view().board.cursor);
        ASSERT_EQ(window.view().title, console.game.app().view().title);
    }
    EXPECT_EQ(window.view().header.game, "Intermediate 16×16");
}

}  // namespace
}  // namespace minesweeper
