#include "coach/proof/argument.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "coach/proof/cells.hpp"

namespace minesweeper::coach {

namespace argument {
namespace {

/// A set of the argument's cells. The top bit stands for all those that only the total counts.
using Cells = std::uint64_t;
constexpr Cells restOfBoard = Cells{1} << 63;

struct Held {
    Cells mines = 0;
    Cells safe = 0;

    [[nodiscard]] Held with(Held more) const { return {mines | more.mines, safe | more.safe}; }
    [[nodiscard]] Held opposite() const { return {safe, mines}; }
};

/// A step without its figures. It is a supposition if it has no clue.
struct Move {
    unsigned more = 0;
    unsigned fewer = 0;
    Held supposed;
    bool isImpossible = false;

    [[nodiscard]] int clueCount() const { return std::popcount(more | fewer); }
};
using Line = std::vector<Move>;

class Search {
public:
    Search(const Argument& claim, const Evidence& evidence) : cells_{claim.cell} {
        for (const Cell number : claim.numbers) {
            Clue& clue = clues_.emplace_back(Clue{.need = evidence.needOf(number)});
            for (const Cell cell : evidence.undecidedAround(number)) {
                if (!hasCell(cells_, cell)) cells_.push_back(cell);
                clue.cells |=
                    Cells{1} << std::min<std::ptrdiff_t>(63, std::ranges::find(cells_, cell) - cells_.begin());
            }
        }
        if (claim.usesTotal && !isTooLarge()) {
            for (const Cell cell : evidence.grid()) {
                if (evidence.isUndecided(cell) && !hasCell(cells_, cell)) rest_.push_back(cell);
            }
            clues_.push_back(
                {((Cells{1} << cells_.size()) - 1) | (rest_.empty() ? 0 : restOfBoard), evidence.minesLeft()});
        }
        goal_ = claim.is == CellContent::Mine ? Held{1, 0} : Held{0, 1};
    }

    [[nodiscard]] bool isTooLarge() const { return cells_.size() > 63 || clues_.size() > 16; }

    [[nodiscard]] std::optional<Line> shortestLine() {
        listComparisons({}, 0, clues_.size() <= 7 ? 7 : 3);
        std::ranges::stable_sort(comparisons_, {}, &Move::clueCount);
        for (const Move& move : comparisons_) {
            const std::optional<Held> found = apply(move, {});
            if (found && ((found->mines & goal_.mines) | (found->safe & goal_.safe)) != 0) return Line{move};
        }
        for (int depth = 0; depth < 3; ++depth) {
            if (std::optional<Line> line = refute({}, goal_.opposite(), depth)) return trimmed(std::move(*line));
        }
        return std::nullopt;
    }

    /// Plays a line, and calls `visit` with each move and what is held before it, and with what follows from an
    /// impossible one. Returns whether the line is sound to its end.
    bool replay(const Line& line, const auto& visit) const {
        Held held;
        std::vector<std::pair<Held, Held>> suppositions;
        for (const Move& move : line) {
            if (move.clueCount() == 0) {
                if (((move.supposed.mines | move.supposed.safe) & (held.mines | held.safe)) != 0) return false;
                visit(move, held, move.supposed);
                suppositions.emplace_back(held, move.supposed.opposite());
                held = held.with(move.supposed);
                continue;
            }
            const std::optional<Held> found = apply(move, held);
            if (found.has_value() == move.isImpossible || (found && (found->mines | found->safe) == 0)) return false;
            visit(move, held, found ? goal_ : suppositions.back().second);
            held = found ? held.with(*found) : suppositions.back().first.with(suppositions.back().second);
            if (!found) suppositions.pop_back();
        }
        return true;
    }

    [[nodiscard]] ArgumentStep stepOf(const Move& move, Held held, Held about) const {
        ArgumentStep step{.cell = listOf(about.mines | about.safe).front(),
                          .is = about.mines != 0 ? CellContent::Mine : CellContent::Safe,
                          .mines = listOf(held.mines),
                          .safe = listOf(held.safe)};
        if (move.clueCount() == 0) return step;
        const Cells shared = sumOf(move.more, held).value().cells & sumOf(move.fewer, held).value().cells;
        const auto sideOf = [&](unsigned clues) {
            const Clue sum = sumOf(clues, held).value();
            Comparison::Side side{.need = sum.need, .own = listOf(sum.cells & ~shared)};
            for (; clues != 0; clues &= clues - 1) side.clues.push_back(std::countr_zero(clues));
            return side;
        };
        step.comparison = {sideOf(move.more), sideOf(move.fewer), listOf(shared)};
        return step;
    }

private:
    struct Clue {
        Cells cells = 0;
        int need = 0;
    };

    void listComparisons(Move move, std::size_t firstClue, int cluesLeft) {
        if (move.clueCount() > 0) comparisons_.push_back(move);
        for (std::size_t clue = firstClue; clue < clues_.size() && cluesLeft > 0; ++clue) {
            listComparisons({move.more, move.fewer | 1U << clue}, clue + 1, cluesLeft - 1);
            listComparisons({move.more | 1U << clue, move.fewer}, clue + 1, cluesLeft - 1);
        }
    }

    [[nodiscard]] int sizeOf(Cells cells) const {
        return std::popcount(cells & ~restOfBoard) + ((cells & restOfBoard) != 0 ? static_cast<int>(rest_.size()) : 0);
    }

    [[nodiscard]] std::vector<Cell> listOf(Cells cells) const {
        std::vector<Cell> list = (cells & restOfBoard) != 0 ? rest_ : std::vector<Cell>();
        for (cells &= ~restOfBoard; cells != 0; cells &= cells - 1) list.push_back(cells_[std::countr_zero(cells)]);
        return distinctCells(std::move(list));
    }

    /// Adds clues up. Returns nothing if two share an undecided cell.
    [[nodiscard]] std::optional<Clue> sumOf(unsigned clues, Held held) const {
        Clue sum;
        for (; clues != 0; clues &= clues - 1) {
            const Clue& clue = clues_[std::countr_zero(clues)];
            const Cells undecided = clue.cells & ~(held.mines | held.safe);
            if ((sum.cells & undecided) != 0) return std::nullopt;
            sum = {sum.cells | undecided, sum.need + clue.need - sizeOf(clue.cells & held.mines)};
        }
        return sum;
    }

    /// Returns the cells that a comparison decides, if any, or nothing if it is impossible.
    [[nodiscard]] std::optional<Held> apply(const Move& move, Held held) const {
        const std::optional<Clue> more = sumOf(move.more, held);
        const std::optional<Clue> fewer = more ? sumOf(move.fewer, held) : std::nullopt;
        if (!more || !fewer) return Held{};
        const int room = sizeOf(more->cells & ~fewer->cells) - (more->need - fewer->need);
        if (room < 0) return std::nullopt;
        return room > 0 ? Held{} : Held{more->cells & ~fewer->cells, fewer->cells & ~more->cells};
    }

    /// Finds the comparison to make next: one of the fewest clues, or an impossible one that has a clue more.
    [[nodiscard]] std::optional<Move> nextComparison(Held held) {
        std::optional<Move> useful;
        for (const Move& move : comparisons_) {
            if ((useful && move.clueCount() > useful->clueCount() + 1) || --workLeft_ < 0) break;
            const std::optional<Held> found = apply(move, held);
            if (!found) return Move{move.more, move.fewer, {}, true};
            if (!useful && (found->mines | found->safe) != 0) useful = move;
        }
        return useful;
    }

    /// Finds a line from a supposition to a contradiction, with further suppositions up to `depth` deep.
    [[nodiscard]] std::optional<Line> refute(Held held, Held supposed, int depth) {
        Line line{{.supposed = supposed}};
        held = held.with(supposed);
        while (true) {
            if (const std::optional<Move> move = nextComparison(held)) {
                line.push_back(*move);
                if (move->isImpossible) return line;
                held = held.with(apply(*move, held).value());
                continue;
            }
            const std::optional<Line> trial = depth > 0 ? shortestTrial(held, depth - 1) : std::nullopt;
            if (!trial) return std::nullopt;
            line.insert(line.end(), trial->begin(), trial->end());
            held = held.with(trial->front().supposed.opposite());
        }
    }

    [[nodiscard]] std::optional<Line> shortestTrial(Held held, int depth) {
        if (std::optional<Line> shallower = depth > 0 ? shortestTrial(held, depth - 1) : std::nullopt) return shallower;
        std::optional<Line> best;
        for (Cells cell = 1; cell != Cells{1} << cells_.size() && workLeft_ > 0; cell <<= 1) {
            if ((cell & (held.mines | held.safe)) != 0) continue;
            for (const Held supposed : {Held{cell, 0}, Held{0, cell}}) {
                std::optional<Line> line = refute(held, supposed, depth);
                if (line && (!best || line->size() < best->size())) best = std::move(line);
            }
        }
        return best;
    }

    /// Drops each comparison, and each inner supposition with all that it leads to, that the line can do without.
    [[nodiscard]] Line trimmed(Line line) const {
        for (std::ptrdiff_t first = std::ssize(line) - 2; first > 0; --first) {
            if (line[first].isImpossible) continue;
            std::ptrdiff_t last = first;
            for (int open = 0; (open += line[last].clueCount() == 0 ? 1 : -int{line[last].isImpossible}) > 0;) ++last;
            Line shorter = line;
            shorter.erase(shorter.begin() + first, shorter.begin() + last + 1);
            if (replay(shorter, [](const Move&, Held, Held) {})) line = std::move(shorter);
        }
        return line;
    }

    std::vector<Cell> cells_;  ///< The first is the one to prove.
    std::vector<Cell> rest_;
    std::vector<Clue> clues_;
    Held goal_;
    std::vector<Move> comparisons_;
    int workLeft_ = 400'000;  ///< In comparisons.
};

}  // namespace
}  // namespace argument

std::optional<Argument> argue(Argument claim, const Evidence& evidence) {
    argument::Search search(claim, evidence);
    const std::optional<argument::Line> line = search.isTooLarge() ? std::nullopt : search.shortestLine();
    if (!line) return std::nullopt;
    search.replay(*line, [&](const argument::Move& move, argument::Held held, argument::Held about) {
        claim.steps.push_back(search.stepOf(move, held, about));
    });
    return claim;
}

}  // namespace minesweeper::coach
