#include "console/console_game.hpp"

namespace minesweeper {
namespace {

/// Gives what is to be said once the terminal is back as it was.
std::string playInTerminal(const Launch& launch, bool asciiOnly) {
    const std::unique_ptr<Terminal> terminal = openTerminal();
    const ConsoleLook look{.asciiOnly = asciiOnly || !terminal->showsUnicode(),
                           .hasColour = !environmentVariable("NO_COLOR")};
    ConsoleGame game(*terminal, look, launch, steadyNow());
    game.run();
    return game.app().close(steadyNow());
}

}  // namespace
}  // namespace minesweeper

int main(int argc, char** argv) {
    using namespace minesweeper;
    bool asciiOnly = false;
    return runGame(
        {"minesweeper-console", "usage.about_console"_text}, argc, argv,
        [&](Usage& usage, Launch&) { usage.flag("--ascii", "usage.ascii"_text, asciiOnly); },
        [&](const Launch& launch) { writeTo(Stream::Errors, playInTerminal(launch, asciiOnly)); });
}
