#include "solver/steps/step_solver.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>
#include <fstream>
#include <set>
#include <sstream>

#include "dealing/random_deal.hpp"
#include "engine/notation/reader.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

/// The definition of widths, by trying every set of clues on every arrangement.
class PlainSearch {
public:
    explicit PlainSearch(const Puzzle& puzzle) : layout(puzzle.layout), game(gameOf(puzzle)) {}

    std::optional<std::vector<int>> widths() {
        std::vector<int> widths;
        while (!game.isOver()) {
            const std::vector<int> needed = cluesNeeded();
            widths.push_back(std::ranges::min(needed));
            if (widths.back() > widestStep) return std::nullopt;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                if (needed[index] != widths.back()) continue;
                game.play({layout.isMine(cells[index]) ? MoveKind::Mark : MoveKind::Reveal, cells[index]});
            }
        }
        return widths;
    }

private:
    std::vector<int> cluesNeeded() {
        cells.clear();
        unsigned truth = 0;
        std::map<Cell, unsigned> around;
        for (const Cell cell : game.grid()) {
            if (!canOpen(game.position()[cell])) continue;
            const unsigned bit = 1U << cells.size();
            cells.push_back(cell);
            truth |= layout.isMine(cell) ? bit : 0;
            around[offBoard] |= bit;
            for (const Cell near : game.grid().neighboursOf(cell)) {
                if (!game.position().isCovered(near)) around[near] |= bit;
            }
        }
        std::vector<unsigned> clues;
        clues.reserve(around.size());
        for (const auto& [cell, bits] : around) clues.push_back(bits);

        // For each set of clues, the cells that differ from the truth in some arrangement that fits it.
        std::vector<unsigned> open(1U << clues.size());
        for (unsigned mines = 0; mines < 1U << cells.size(); ++mines) {
            unsigned met = 0;
            for (unsigned bit = 1; const unsigned clue : clues) {
                if (__builtin_popcount(mines & clue) == __builtin_popcount(truth & clue)) met |= bit;
                bit *= 2;
            }
            open[met] |= mines ^ truth;
        }
        std::vector<int> needed(cells.size(), 99);
        for (auto set = static_cast<unsigned>(open.size()); set-- > 0;) {
            for (unsigned rest = set; rest != 0; rest &= rest - 1) open[set & ~(rest & -rest)] |= open[set];
            for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                if ((open[set] >> cell & 1) == 0) needed[cell] = std::min(needed[cell], __builtin_popcount(set));
            }
        }
        return needed;
    }

    Layout layout;
    Game game;
    std::vector<Cell> cells;
};

TEST(Widths, AgreeWithAPlainSearchOfAllSets) {
    std::multiset<int> seen;
    int guesses = 0;
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        Random random(Seed{seed}, 1);
        const Grid grid = std::array{Grid{4, 4}, Grid{5, 3}, Grid{6, 3}, Grid{7, 2}}[seed % 4];
        Puzzle puzzle{dealRandom({{grid, 3 + random.below(4)}, {}, FirstClick::Safe, {}, Seed{seed}}), {}};
        std::set<Cell> open;
        for (const int wanted = grid.cellCount() - 11 + random.below(2); std::ssize(open) < wanted;) {
            const Cell cell = grid.cellAt(random.below(grid.cellCount()));
            if (!puzzle.layout.isMine(cell)) open.insert(cell);
        }
        puzzle.open = {open.begin(), open.end()};
        const auto widths = widthsOf(puzzle.layout, puzzle.open);
        ASSERT_EQ(widths, PlainSearch(puzzle).widths()) << toText(puzzle);
        if (widths) seen.insert(widths->begin(), widths->end());
        guesses += widths ? 0 : 1;
    }
    EXPECT_GT(guesses, 100);
    EXPECT_GT(seen.count(3), 100);
    EXPECT_GT(seen.count(4), 10);
}

TEST(Widths, AgreeWithTheSharedPuzzles) {
    SKIP_WITHOUT_SHARED_DATA();
    std::stringstream text;
    text << std::ifstream(sharedFolder() / "puzzles/levels.txt").rdbuf();
    std::ifstream answers(sharedFolder() / "puzzles/widths.txt");
    const std::vector<Diagram> diagrams = readDiagrams(text.str());
    ASSERT_EQ(diagrams.size(), 10);
    for (const Diagram& diagram : diagrams) {
        const Puzzle puzzle = toPuzzle(diagram);
        std::string answer;
        std::getline(answers, answer);
        EXPECT_EQ(fmt::format("{}", fmt::join(widthsOf(puzzle.layout, puzzle.open).value(), " ")), answer);
    }
}

}  // namespace
}  // namespace minesweeper
