#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "store/folder/data_folder.hpp"
#include "store/tables/games.hpp"
#include "store/tables/schema.hpp"
#include "support/console_run.hpp"

namespace minesweeper {

struct KillOutcome {
    int movesMade = 0;
    int movesKept = 0;
    /// How long before the kill the first move that was lost had been made.
    double oldestLossMs = 0;
};

/// Starts a game, makes a move every few milliseconds, kills it at a random moment, and opens what is left. Throws if
/// the database is not whole. `beforeKill` runs after the last move.
inline KillOutcome killDuringPlay(const std::filesystem::path& data, Random& random,
                                  const std::function<void()>& beforeKill = {}) {
    using Clock = std::chrono::steady_clock;
    const auto unfinishedIn = [](std::optional<Database> database) {
        return database ? unfinishedGames(*database) : std::vector<GameKey>{};
    };
    const std::vector<GameKey> earlier = unfinishedIn(DataFolder(data).openToRead());
    std::vector<Clock::time_point> madeAt;
    Clock::time_point killedAt;
    {
        const ConsoleRun game(data, "30x16/200");
        game.output(30'000, "menu");
        for (int moves = 1 + random.below(120); moves > 0; --moves) {
            game.type(madeAt.empty() ? "k" : std::string{"wasd"[random.below(4)], 'j'});
            madeAt.push_back(Clock::now());
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(1 << random.below(15))));
            game.output(0);
        }
        if (beforeKill) beforeKill();
        killedAt = Clock::now();
    }

    Database database = DataFolder(data).openToWrite();
    checkIntegrity(database);
    KillOutcome outcome{.movesMade = static_cast<int>(madeAt.size())};
    const std::vector<GameKey> now = unfinishedGames(database);
    if (!now.empty() && now != earlier) {
        for (const LogEntry& entry : loadGame(database, idOf(database, now.front()).value()).log)
            outcome.movesKept += std::holds_alternative<Move>(entry.event);
    }
    if (outcome.movesKept < outcome.movesMade)
        outcome.oldestLossMs = std::chrono::duration<double, std::milli>(killedAt - madeAt[outcome.movesKept]).count();
    return outcome;
}

}  // namespace minesweeper
