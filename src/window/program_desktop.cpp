#include "window/output_relay.hpp"
#include "window/program.hpp"
#include "window/window_game.hpp"

namespace minesweeper {

int runWindowProgram(int argc, char** argv) {
    const auto addOwnFlags = [](Usage& usage, Launch& launch) {
        usage.flag("--fullscreen", "usage.fullscreen"_text, launch.fullscreen);
    };
    return withOutputRelayed([&] {
        return runGame({"minesweeper", "usage.about_window"_text}, argc, argv, addOwnFlags,
                       [](const Launch& launch) { WindowGame(launch).run(); });
    });
}

}  // namespace minesweeper
