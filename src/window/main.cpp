#include "window/window_game.hpp"

int main(int argc, char** argv) {
    using namespace minesweeper;
    return runGame(
        {"minesweeper", "usage.about_window"_text}, argc, argv,
        [](Usage& usage, Launch& launch) { usage.flag("--fullscreen", "usage.fullscreen"_text, launch.fullscreen); },
        [](const Launch& launch) { WindowGame(launch).run(); });
}
