#include "play/daily_tries.hpp"

#include <algorithm>

#include "coach/practice/daily.hpp"
#include "replay/standing.hpp"

namespace minesweeper::play {

DailyTries::DailyTries(std::vector<store::DailyAttempt> stored, const std::optional<replay::GameRow>& current) {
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

int DailyTries::streakOn(std::chrono::sys_days day) const {
    const bool isBroken = isDecided(day) && std::ranges::count(streakDays_, day) == 0;
    return isBroken ? 0 : coach::streakOf(streakDays_, day);
}

}  // namespace minesweeper::play
