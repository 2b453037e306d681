#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "replay/game_row.hpp"
#include "store/store.hpp"
#include "store/tables/history.hpp"

namespace minesweeper::play {

/// What the player has done on the daily boards: each day's first try, and the streak, which the day's puzzle keeps as
/// well.
class DailyTries {
public:
    DailyTries() = default;
    /// `current` is the game in play if it has begun. It is newer than what is stored, and may not be stored yet.
    DailyTries(store::Database& database, const std::optional<replay::GameRow>& current);
    /// Reads them, also where nothing has been stored yet. Throws UserError if the store cannot be read.
    [[nodiscard]] static DailyTries of(store::Store& store, const std::optional<replay::GameRow>& current);

    /// The first try of each day that has had one. It is empty if that game was deleted.
    [[nodiscard]] const std::map<std::chrono::sys_days, std::optional<replay::GameRow>>& firstTries() const {
        return firstTries_;
    }
    [[nodiscard]] bool isTried(std::chrono::sys_days day) const { return firstTries_.contains(day); }
    /// Whether the day has had a first try that can no longer be resumed.
    [[nodiscard]] bool isDecided(std::chrono::sys_days day) const;
    /// Whether the day's board was won without help, at any try.
    [[nodiscard]] bool isWon(std::chrono::sys_days day) const { return wonDays_.contains(day); }
    [[nodiscard]] bool isPuzzleSolved(std::chrono::sys_days day) const { return puzzleDays_.contains(day); }
    [[nodiscard]] int streakOn(std::chrono::sys_days day) const;

private:
    void addGames(std::vector<store::DailyAttempt> stored, const std::optional<replay::GameRow>& current);

    std::map<std::chrono::sys_days, std::optional<replay::GameRow>> firstTries_;
    std::vector<std::chrono::sys_days> streakDays_;
    std::set<std::chrono::sys_days> wonDays_;
    std::set<std::chrono::sys_days> puzzleDays_;
};

}  // namespace minesweeper::play
