#include "console/console_game.hpp"
#include "spoken/conversation.hpp"

namespace minesweeper {
namespace {

/// Plays, and returns any message to print once the terminal is restored.
std::string playInTerminal(const LaunchOptions& launch, bool asciiOnly) {
    const std::unique_ptr<Terminal> terminal = openTerminal();
    const ConsoleOptions options{.asciiOnly = asciiOnly || !terminal->showsUnicode(),
                                 .hasColour = !environmentVariable("NO_COLOR")};
    ConsoleGame game(*terminal, options, launch, steadyNow());
    game.run();
    return game.app().close(steadyNow());
}

}  // namespace
}  // namespace minesweeper

int main(int argc, char** argv) {
    using namespace minesweeper;
    bool asciiOnly = false;
    bool isSpoken = false;
    const auto addFlags = [&](CommandParser& parser, LaunchOptions&) {
        parser.flag("--ascii", "usage.ascii"_text, asciiOnly);
        parser.flag("--spoken", "usage.spoken"_text, isSpoken);
    };
    const auto play = [&](const LaunchOptions& launch) {
        if (isSpoken) {
            playSpoken(launch, asciiOnly);
        } else {
            writeTo(Stream::Errors, playInTerminal(launch, asciiOnly));
        }
    };
    return runGame({"minesweeper-console", "usage.about_console"_text}, argc, argv, addFlags, play);
}
