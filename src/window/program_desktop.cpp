#include "window/output_relay.hpp"
#include "window/program.hpp"
#include "window/window_game.hpp"

namespace minesweeper {

int runWindowProgram(int argc, char** argv) {
    const auto addOwnFlags = [](CommandParser& parser, LaunchOptions& launch) {
        parser.flag("--fullscreen", "usage.fullscreen"_text, launch.fullscreen);
    };
    return withOutputRelayed([&] {
        return runGame({"minesweeper", "usage.about_window"_text}, argc, argv, addOwnFlags,
                       [](const LaunchOptions& launch) { WindowGame(launch).run(); });
    });
}

}  // namespace minesweeper
