#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "spoken/spoken_game.hpp"
#include "support/player.hpp"

namespace minesweeper {

/// Talks to a spoken game, a second a line. It is in English and has a data folder of its own.
class Listener {
public:
    explicit Listener(LaunchOptions launch = {}) { start(std::move(launch)); }

    /// Ends the input, if the game was running, and starts again on the same data.
    void start(LaunchOptions launch = {}) {
        quit();
        launch.dataFolder = folder.path();
        if (!launch.language) launch.language = englishLanguage;
        game = std::make_unique<SpokenGame>(launch, now, Host{.seed = [this] { return Seed{++seeds}; }});
        greeting = joined(game->greet());
    }

    std::string quit() {
        std::string farewell = game ? joined(game->close(now)) : "";
        game.reset();
        return farewell;
    }

    std::string operator()(std::string_view line) { return joined(game->answer(line, now += 1s)); }

    TemporaryFolder folder;
    Instant now;
    std::uint64_t seeds = 0;
    std::unique_ptr<SpokenGame> game;
    std::string greeting;

private:
    static std::string joined(const SpokenGame::Lines& lines) { return fmt::format("{}", fmt::join(lines, "\n")); }
};

}  // namespace minesweeper
