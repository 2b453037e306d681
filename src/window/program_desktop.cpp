#include "window/output_relay.hpp"
#include "window/program.hpp"
#include "window/window_game.hpp"

namespace minesweeper::window {

int runWindowProgram(int argc, char** argv) {
    const auto addOwnFlags = [](program::CommandParser& parser, program::LaunchOptions& launch) {
        parser.flag("--fullscreen", "usage.fullscreen"_text, launch.fullscreen);
    };
    return withOutputRelayed([&] {
        return program::runGame({"minesweeper", "usage.about_window"_text}, argc, argv, addOwnFlags,
                                [](const program::LaunchOptions& launch) { WindowGame(launch).run(); });
    });
}

}  // namespace minesweeper::window
