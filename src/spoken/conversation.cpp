#include "spoken/conversation.hpp"

#include <future>

#include "platform/input_file.hpp"
#include "platform/system.hpp"
#include "platform/system_locale.hpp"
#include "platform/termination_guard.hpp"
#include "spoken/spoken_game.hpp"
#include "wording/ascii_fallback.hpp"

namespace minesweeper::spoken {
namespace {

/// Waits for the next line. While the clock runs, it is saved each second, and once more if a signal ends the program.
std::optional<std::string> readLineWhileSaving(platform::InputFile& input, SpokenGame& game) {
    input.restartLimit();
    if (!game.app().inPlay().session().clock().isRunning()) return input.readLine();

    std::future<std::optional<std::string>> line =
        std::async(std::launch::async, [&input] { return input.readLine(); });
    const platform::TerminationGuard termination;
    while (line.wait_for(100ms) != std::future_status::ready && !termination.isRequested())
        game.wait(view::steadyNow());
    if (!termination.isRequested()) return line.get();
    (void)game.close(view::steadyNow());
    return std::nullopt;
}

}  // namespace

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
        const std::optional<std::string> line = readLineWhileSaving(input, game);
        if (!line) break;
        isHeard = speak(game.answer(*line, view::steadyNow()));
    }
    if (!speak(game.close(view::steadyNow()))) throwUserError("error.output_failed"_text);
}

}  // namespace minesweeper::spoken
