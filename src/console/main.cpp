#include "console/console_game.hpp"
#include "spoken/conversation.hpp"

namespace minesweeper::console {
namespace {

/// Plays, and returns any message to print once the terminal is restored.
std::string playInTerminal(const program::LaunchOptions& launch, bool asciiOnly) {
    const std::unique_ptr<Terminal> terminal = openTerminal();
    const ConsoleOptions options{.asciiOnly = asciiOnly || !terminal->showsUnicode(),
                                 .hasColour = !platform::environmentVariable("NO_COLOR")};
    ConsoleGame game(*terminal, options, launch, view::steadyNow());
    game.run();
    return game.app().close(view::steadyNow());
}

}  // namespace
}  // namespace minesweeper::console

int main(int argc, char** argv) {
    using namespace minesweeper;
    bool asciiOnly = false;
    bool isSpoken = false;
    const auto addFlags = [&](program::CommandParser& parser, program::LaunchOptions&) {
        parser.flag("--ascii", "usage.ascii"_text, asciiOnly);
        parser.flag("--spoken", "usage.spoken"_text, isSpoken);
    };
    const auto play = [&](const program::LaunchOptions& launch) {
        if (isSpoken) {
            spoken::playSpoken(launch, asciiOnly);
        } else {
            platform::writeTo(platform::Stream::Errors, console::playInTerminal(launch, asciiOnly));
        }
    };
    return program::runGame({"minesweeper-console", "usage.about_console"_text}, argc, argv, addFlags, play);
}
