#include "spoken/conversation.hpp"

#include "platform/input_file.hpp"
#include "platform/system.hpp"
#include "platform/system_locale.hpp"
#include "spoken/spoken_game.hpp"
#include "wording/ascii_fallback.hpp"

namespace minesweeper::spoken {

void playSpoken(const program::LaunchOptions& launch, bool asciiOnly) {
    if (platform::isTerminal(platform::Stream::Output) && !platform::terminalShowsUnicode()) asciiOnly = true;
    const auto speak = [asciiOnly](const SpokenGame::Lines& lines) {
        std::string text;
        for (const std::string& line : lines) text += (asciiOnly ? wording::toAscii(line) : line) + '\n';
        return platform::writeTo(platform::Stream::Output, text);
    };

    platform::InputFile input("-");
    SpokenGame game(launch, view::steadyNow(),
                    {.canShow = [asciiOnly](std::string_view letters) { return !asciiOnly || isAscii(letters); }});
    bool isHeard = speak(game.greet());
    while (isHeard && !game.app().isDone()) {
        input.restartLimit();
        const std::optional<std::string> line = input.readLine();
        if (!line) break;
        isHeard = speak(game.answer(*line, view::steadyNow()));
    }
    if (!speak(game.close(view::steadyNow()))) throwUserError("error.output_failed"_text);
}

}  // namespace minesweeper::spoken
