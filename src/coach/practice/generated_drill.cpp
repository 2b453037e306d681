#include "coach/practice/drill.hpp"
#include "coach/proof/hint.hpp"
#include "dealing/random_deal.hpp"
#include "engine/game.hpp"

namespace minesweeper::coach {
namespace {

/// The basics get a board that a newcomer takes in at a glance; the rarer patterns need more mines to turn up.
Difficulty drillBoardFor(Pattern pattern) {
    return pattern <= Pattern::MineFirst ? Difficulty{{8, 6}, 7} : Difficulty{{10, 8}, 16};
}

/// Flags the neighbours of each number that needs them all.
void flagPlainMines(Game& game) {
    const Position& position = game.position();
    for (const Cell cell : game.grid()) {
        if (position.isCovered(cell) || position[cell] == Tile::Zero) continue;
        const Neighbours around = game.grid().neighboursOf(cell);
        const auto covered = std::ranges::count_if(around, [&](Cell near) { return position.isCovered(near); });
        if (covered != static_cast<int>(position[cell])) continue;
        for (const Cell mine : openableAround(position, cell)) game.play({MoveKind::Mark, mine});
    }
}

void playSingleNumbers(Game& game) {
    for (int openBefore = 0; game.openCount() > openBefore;) {
        openBefore = game.openCount();
        flagPlainMines(game);
        for (const Cell cell : game.grid()) game.play({MoveKind::Chord, cell});
    }
}

bool hasPoorGuess(const Position& position, const solver::Analysis& analysis) {
    const double bestOdds = solver::bestGuess(position, analysis).value().odds;
    for (const Cell cell : position.grid()) {
        if (analysis.isUndecided(cell) && solver::isFarRiskier(analysis.odds[cell], bestOdds)) return true;
    }
    return false;
}

/// Plays the easiest move each time, until `pattern` is the easiest or no cell is safe.
std::optional<Position> playUntil(Pattern pattern, Game game) {
    while (true) {
        if (pattern == Pattern::OneNumber) flagPlainMines(game);
        if (pattern > Pattern::MineFirst) playSingleNumbers(game);
        if (game.isOver()) return std::nullopt;

        const solver::Analysis analysis = solver::analyse(game.position());
        if (analysis.safe.empty()) {
            if (pattern == Pattern::Guess && hasPoorGuess(game.position(), analysis)) return game.position();
            return std::nullopt;
        }
        const Hint hint = hintFor(game.position(), analysis, game.grid().centre());
        if (hint.proof && hint.proof->pattern == pattern) return game.position();
        game.play({MoveKind::Reveal, hint.cell.value_or(analysis.safe.front())});
    }
}

}  // namespace

Position generatedDrill(Pattern pattern, Seed seed) {
    const Difficulty difficulty = drillBoardFor(pattern);
    const dealing::DealRequest request{.difficulty = difficulty, .start = difficulty.grid.centre(), .seed = seed};
    for (std::uint64_t attempt = 0;; ++attempt) {
        Game game(difficulty);
        game.deal(std::make_shared<const Layout>(dealing::dealRandom(request, attempt)));
        game.play({MoveKind::Reveal, request.start});
        if (std::optional<Position> drill = playUntil(pattern, std::move(game))) return std::move(*drill);
    }
}

Drill lessonDrill(Pattern pattern, Seed seed) {
    const Position position = generatedDrill(pattern, seed);
    return {position, pattern, hintFor(position, position.grid().centre()).cell.value()};
}

}  // namespace minesweeper::coach
