#include "coach/review/slow_pattern.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace minesweeper::coach {
namespace {

bool isEnoughToJudge(TimeSpent spent) { return spent.moves >= 8 && spent.time > replay::GameTime(); }

/// Of the patterns that take over `factor` times what `usualFor` gives, the one that loses the most seconds by it.
std::optional<SlowPattern> costliest(const TimeByPattern& spent, SlowPattern::Against against, double factor,
                                     const std::function<std::optional<double>(Pattern)>& usualFor) {
    std::optional<SlowPattern> worst;
    double mostLost = 0;
    for (const Named<Pattern>& each : patternNames) {
        const TimeSpent ours = spent[each.value];
        const std::optional<double> usual = usualFor(each.value);
        if (!usual || !isEnoughToJudge(ours) || ours.secondsPerMove() < factor * *usual) continue;
        const double lost = (ours.secondsPerMove() - *usual) * static_cast<double>(ours.moves);
        if (lost <= mostLost) continue;
        mostLost = lost;
        worst = SlowPattern{each.value, against, ours.secondsPerMove(), *usual};
    }
    return worst;
}

/// The lower of the middle two, where the count is even.
std::optional<double> middlePaceOf(const TimeByPattern& spent) {
    std::vector<double> paces;
    for (const Named<Pattern>& each : patternNames) {
        if (isEnoughToJudge(spent[each.value])) paces.push_back(spent[each.value].secondsPerMove());
    }
    if (paces.empty()) return std::nullopt;
    std::ranges::sort(paces);
    return paces[(paces.size() - 1) / 2];
}

}  // namespace

std::optional<SlowPattern> slowerThanBefore(const TimeByPattern& lately, const TimeByPattern& earlier) {
    const auto paceBefore = [&](Pattern pattern) -> std::optional<double> {
        if (!isEnoughToJudge(earlier[pattern])) return std::nullopt;
        return earlier[pattern].secondsPerMove();
    };
    return costliest(lately, SlowPattern::Against::EarlierGames, 1.5, paceBefore);
}

std::optional<SlowPattern> slowerThanTheRest(const TimeByPattern& spent) {
    const std::optional<double> middle = middlePaceOf(spent);
    return costliest(spent, SlowPattern::Against::OtherPatterns, 2, [middle](Pattern) { return middle; });
}

std::optional<double> paceChange(TimeSpent lately, TimeSpent earlier) {
    if (!isEnoughToJudge(lately) || !isEnoughToJudge(earlier)) return std::nullopt;
    return lately.secondsPerMove() / earlier.secondsPerMove() - 1;
}

}  // namespace minesweeper::coach
