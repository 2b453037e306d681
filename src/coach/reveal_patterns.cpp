#include "coach/reveal_patterns.hpp"

#include "coach/cells.hpp"
#include "coach/easiest_proof.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper {
namespace {

/// Looks only at the numbers near the cell, so that the cost does not grow with the board.
std::optional<Pattern> patternNearby(Cell cell, Ground is, const Position& position) {
    constexpr int reach = 12;
    const Grid board = position.grid();
    const Cell first = board.nearestTo({cell.column - reach - 1, cell.row - reach - 1});
    const Cell last = board.nearestTo({cell.column + reach + 1, cell.row + reach + 1});
    const auto inside = [first](Cell each) { return Cell{each.column - first.column, each.row - first.row}; };

    // The rim stays covered, because its numbers count cells that are cut off.
    Position part({{inside(last).column + 1, inside(last).row + 1}, position.mineCount()});
    forEachWithin(reach, cell, board, [&](Cell each) { part.set(inside(each), position[each]); });
    const Analysis uncounted = analyse(part, MineTotal::Ignored);
    if (uncounted.isUndecided(inside(cell))) return std::nullopt;
    return easiestPattern(inside(cell), is, part, uncounted);
}

std::optional<Pattern> patternOfReveal(const Reveal& reveal, const Position& position) {
    if (reveal.verdict != Verdict::Safe && reveal.verdict != Verdict::KnownMine) return std::nullopt;
    const Ground is = reveal.verdict == Verdict::Safe ? Ground::Safe : Ground::Mine;
    constexpr int mostCellsToTakeWhole = 1'000;
    if (position.grid().cellCount() > mostCellsToTakeWhole) {
        if (const std::optional<Pattern> pattern = patternNearby(reveal.cell, is, position)) return pattern;
    }
    const Analysis uncounted = analyse(position, MineTotal::Ignored);
    if (!uncounted.exact && uncounted.isUndecided(reveal.cell)) return std::nullopt;
    return easiestPattern(reveal.cell, is, position, uncounted);
}

}  // namespace

std::vector<std::optional<Pattern>> patternsOfReveals(const Recording& recording, const Review& review,
                                                      const std::stop_token& stop) {
    std::vector<std::optional<Pattern>> patterns(review.reveals.size());
    Playthrough played(recording.facts);
    std::size_t applied = 0;
    for (std::size_t index = 0; index < patterns.size() && !stop.stop_requested(); ++index) {
        const Reveal& reveal = review.reveals[index];
        while (applied < reveal.logIndex) played.apply(recording.log[applied++]);
        patterns[index] = patternOfReveal(reveal, played.game().position());
    }
    return patterns;
}

}  // namespace minesweeper
