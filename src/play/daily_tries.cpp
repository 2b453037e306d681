#include "play/daily_tries.hpp"

#include <algorithm>

#include "coach/practice/daily.hpp"
#include "replay/standing.hpp"
#include "store/tables/puzzles.hpp"

namespace minesweeper::play {

DailyTries::DailyTries(store::Database& database, const std::optional<replay::GameRow>& current) {
    for (const auto& [key, progress] : store::loadPuzzles(database)) {
        const std::optional<std::chrono::sys_days> day = coach::dayOfPuzzleKey(key);
        if (!day || !progress.solvedOn) continue;
        puzzleDays_.insert(*day);
        if (progress.solvedOn == day) streakDays_.push_back(*day);
    }
    addGames(store::dailyAttempts(database), current);
}

DailyTries DailyTries::of(store::Store& store, const std::optional<replay::GameRow>& current) {
    std::optional<std::optional<DailyTries>> tries =
        store.tryRead([&](store::Database& database) { return std::optional(DailyTries(database, current)); });
    if (!tries) throwUserError("list.unreadable"_text);  // Or there could be a second first try.
    if (*tries) return **tries;
    DailyTries unstored;
    unstored.addGames({}, current);
    return unstored;
}

void DailyTries::addGames(std::vector<store::DailyAttempt> stored, const std::optional<replay::GameRow>& current) {
    if (current && current->daily) {
        const auto same = std::ranges::find_if(
            stored, [&](const store::DailyAttempt& each) { return each.game && each.game->key == current->key; });
        if (same == stored.end()) {
            stored.push_back({.day = *current->daily, .game = current});
        } else {
            same->game = current;
        }
    }
    for (const store::DailyAttempt& each : stored) {
        const bool isFirst = firstTries_.try_emplace(each.day, each.game).second;
        if (!each.game) continue;
        if (isFirst && replay::canSetRecord(*each.game)) streakDays_.push_back(each.day);
        const std::optional<replay::Summary>& summary = each.game->summary;
        if (summary && summary->status == Status::Won && !summary->assisted) wonDays_.insert(each.day);
    }
}

bool DailyTries::isDecided(std::chrono::sys_days day) const {
    const auto first = firstTries_.find(day);
    if (first == firstTries_.end()) return false;
    const std::optional<replay::GameRow>& game = first->second;
    return !game || game->hasEnded() || (!game->movedAt && !game->leftAt);
}

int DailyTries::streakOn(std::chrono::sys_days day) const { return coach::streakOf(streakDays_, day); }

}  // namespace minesweeper::play
