#include "solver/guess/end_game.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <numeric>
#include <span>
#include <unordered_map>

#include "engine/random.hpp"

namespace minesweeper::solver {
namespace {

/// The budget of one search. Its unit is a look at one layout.
constexpr Allowance endGameAllowance{1'200'000};
/// How many first guesses a narrow search tries.
constexpr int firstGuessesToTry = 8;
constexpr int mostLayoutsForTwoTries = 8000;
/// Sets of up to this many layouts are quicker to search again than to look up.
constexpr int fewLayouts = 5;

/// Finds the best strategy over a list of layouts, by a depth-first search with pruning and memoisation.
class EndGameSearch {
public:
    using Cells = LayoutList::Cells;

    struct Play {
        int wins = 0;
        int cell = 0;
    };

    EndGameSearch(const Knowledge& knowledge, const LayoutList& list)
        : mines_(list.layouts), shown_(list.layouts.size()), stack_(list.layouts.size()), top_(sizeOf(stack_)) {
        std::iota(stack_.begin(), stack_.end(), 0);
        std::vector<Row> besideCell(list.spots.size());
        for (int cell = 0; cell < sizeOf(list.spots); ++cell) {
            for (const Spot near : knowledge.unknownAround(list.spots[cell])) {
                const auto other = static_cast<int>(std::ranges::find(list.spots, near) - list.spots.begin());
                besideCell[cell][other / 8] |= inByteOf(other, 1);
            }
            allCells_ |= Cells{1} << cell;
        }
        Random random(Seed{});
        for (int layout = 0; layout < sizeOf(mines_); ++layout) {
            fingerprints_.push_back(random.next());
            shown_[layout] = rowOf(mines_[layout], besideCell);
        }
    }

    [[nodiscard]] std::optional<Play> bestPlay() {
        const IndexRange all{0, sizeOf(mines_)};
        const Play play = bestGuess(all, firstGuesses(), 0);
        if (isSpent_) return std::nullopt;
        assert(play.wins >= 1 && play.wins <= all.size());
        return play;
    }

    /// `ranks` has a figure for each cell. The lowest are tried first, and among equals the safest.
    [[nodiscard]] std::optional<Play> bestNarrowPlay(std::span<const int> ranks) {
        tries_ = sizeOf(mines_) <= mostLayoutsForTwoTries ? 2 : 1;
        const IndexRange all{0, sizeOf(mines_)};
        const Cells cells = firstGuesses();
        std::array<Option, LayoutList::mostCells> room;
        const std::span<Option> options = optionsAmong(all, cells, room);
        std::ranges::stable_sort(options, {}, [&](Option option) { return ranks[option.cell]; });

        Play best;
        for (const Option option : options.first(std::min(sizeOf(options), firstGuessesToTry))) {
            const int wins = winsAfter(option, all, cells, best.wins);
            if (isSpent_) break;
            if (wins > best.wins) best = {wins, option.cell};
        }
        if (best.wins == 0) return std::nullopt;
        return best;
    }

private:
    /// A byte for each cell, in words so that eight are handled at once. In a layout's row a mine has 0. Any other cell
    /// has the unknown mines around it in its low four bits, and their complement in its high four.
    using Row = std::array<std::uint64_t, LayoutList::mostCells / 8>;
    /// A mine, and each number.
    static constexpr int sights = 10;

    struct CellKinds {
        Cells informative = 0;  ///< Those that can show more than one number. Any other is all risk and no gain.
        Cells mined = 0;        ///< In any of the layouts.
    };
    struct Option {
        int safeIn = 0;
        int cell = 0;
    };
    struct Known {
        int mostWins = 0;
        bool isExact = false;
    };

    static std::uint64_t inByteOf(int cell, std::uint64_t value) { return value << cell % 8 * 8; }
    static int byteAt(const Row& row, int cell) { return static_cast<int>(row[cell / 8] >> cell % 8 * 8 & 0xFF); }

    static Row rowOf(Cells mines, std::span<const Row> besideCell) {
        Row row{};
        for (Cells left = mines; left != 0; left &= left - 1) {
            const Row& beside = besideCell[std::countr_zero(left)];
            for (std::size_t word = 0; word < row.size(); ++word) row[word] += beside[word];
        }
        for (std::uint64_t& word : row) word |= (word ^ 0x0F0F0F0F0F0F0F0F) << 4;
        for (Cells left = mines; left != 0; left &= left - 1) {
            const int cell = std::countr_zero(left);
            row[cell / 8] &= ~inByteOf(cell, 0xFF);
        }
        return row;
    }

    /// 0 for a mine, and otherwise one more than the number.
    [[nodiscard]] int sightAt(int cell, int layout) const {
        const int byte = byteAt(shown_[layout], cell);
        return (byte & 0xF) + static_cast<int>(byte != 0);
    }

    [[nodiscard]] std::span<const int> layoutsIn(IndexRange range) const {
        return std::span(stack_).subspan(range.first, range.size());
    }

    [[nodiscard]] CellKinds classifyCells(IndexRange layouts, Cells cells) const {
        Row seen{};
        CellKinds kinds;
        for (const int layout : layoutsIn(layouts)) {
            kinds.mined |= mines_[layout];
            const Row& shown = shown_[layout];
            for (std::size_t word = 0; word < seen.size(); ++word) seen[word] |= shown[word];
        }
        // A cell has shown two numbers exactly if one of their bits has been seen both set and clear.
        for (Cells left = cells; left != 0; left &= left - 1) {
            const int cell = std::countr_zero(left);
            const int byte = byteAt(seen, cell);
            kinds.informative |= static_cast<Cells>((byte & byte >> 4) != 0) << cell;
        }
        return kinds;
    }

    [[nodiscard]] Cells firstGuesses() const {
        const Cells informative = classifyCells({0, sizeOf(mines_)}, allCells_).informative;
        return informative != 0 ? informative : allCells_;
    }

    /// `layouts` is a part of the stack: those that fit all that has been revealed. Here and below, an answer is
    /// exact only if it is above `toBeat`. Otherwise it is a figure that cannot be exceeded.
    int winsAmong(IndexRange layouts, Cells cells, int toBeat) {
        if (layouts.size() <= std::max(1, toBeat)) return layouts.size();
        if (!work_.spend(layouts.size() + 8)) isSpent_ = true;
        if (isSpent_) return 0;

        std::uint64_t fingerprint = 0;
        for (const int layout : layoutsIn(layouts)) fingerprint ^= fingerprints_[layout];
        const bool isWorthKeeping = layouts.size() > fewLayouts;
        if (isWorthKeeping) {
            const auto known = known_.find(fingerprint);
            if (known != known_.end() && (known->second.isExact || known->second.mostWins <= toBeat)) {
                return known->second.mostWins;
            }
        }
        const int wins = winsByBestMove(layouts, cells, toBeat);
        if (isWorthKeeping) known_[fingerprint] = {wins, wins > toBeat};
        return wins;
    }

    int winsByBestMove(IndexRange layouts, Cells cells, int toBeat) {
        const CellKinds kinds = classifyCells(layouts, cells);
        const Cells safe = kinds.informative & ~kinds.mined;
        if (safe != 0) return winsAfter({layouts.size(), std::countr_zero(safe)}, layouts, kinds.informative, toBeat);
        if (kinds.informative == 0) return 1;  // Even with nothing to learn, one can bet on a layout.
        return bestGuess(layouts, kinds.informative, toBeat).wins;
    }

    /// Fills `room` with the cells, the safest first.
    std::span<Option> optionsAmong(IndexRange layouts, Cells informative, std::span<Option> room) const {
        std::array<int, LayoutList::mostCells> minedIn{};
        for (const int layout : layoutsIn(layouts)) {
            for (Cells left = mines_[layout] & informative; left != 0; left &= left - 1)
                ++minedIn[std::countr_zero(left)];
        }
        int count = 0;
        for (Cells left = informative; left != 0; left &= left - 1) {
            const int cell = std::countr_zero(left);
            room[count++] = {layouts.size() - minedIn[cell], cell};
        }
        const std::span options = room.first(count);
        std::ranges::sort(options, {},
                          [](Option option) { return option.cell - option.safeIn * LayoutList::mostCells; });
        return options;
    }

    Play bestGuess(IndexRange layouts, Cells informative, int toBeat) {
        std::array<Option, LayoutList::mostCells> room;
        const std::span<const Option> options = optionsAmong(layouts, informative, room);
        Play best{.wins = 1, .cell = options.front().cell};
        Cells tried = 0;
        int tries = tries_;
        for (const Option option : options) {
            const int needed = std::max(best.wins, toBeat);
            if (option.safeIn <= needed) return {std::max(best.wins, option.safeIn), best.cell};
            // A cell that is safe whenever this one is cannot be worse, since this one can still follow it.
            if (tried != 0 && (tried & ~minedWhileSafe(option.cell, layouts)) != 0) continue;
            if (tries == 0) break;
            --tries;
            tried |= Cells{1} << option.cell;
            const int wins = winsAfter(option, layouts, informative, needed);
            if (wins > best.wins) best = {wins, option.cell};
        }
        return best;
    }

    [[nodiscard]] Cells minedWhileSafe(int cell, IndexRange layouts) const {
        Cells mined = 0;
        for (const int layout : layoutsIn(layouts)) mined |= (mines_[layout] >> cell & 1) == 0 ? mines_[layout] : 0;
        return mined;
    }

    int winsAfter(Option option, IndexRange layouts, Cells cells, int toBeat) {
        const int top = top_;
        int wins = option.safeIn;
        for (const IndexRange part : splitByNumber(option.cell, layouts)) {
            if (part.size() <= 1 || wins <= toBeat) continue;
            const int elsewhere = wins - part.size();
            wins = elsewhere + winsAmong(part, cells, toBeat - elsewhere);
        }
        top_ = top;
        return wins;
    }

    /// Pushes the layouts again, sorted by what `cell` shows, and gives the part for each number.
    std::array<IndexRange, sights - 1> splitByNumber(int cell, IndexRange layouts) {
        if (sizeOf(stack_) < top_ + layouts.size()) stack_.resize(2 * stack_.size());
        std::array<int, sights> next{};
        for (const int layout : layoutsIn(layouts)) ++next[sightAt(cell, layout)];
        std::array<IndexRange, sights - 1> parts;
        for (int sight = 0; sight < sights; ++sight) {
            const IndexRange part{top_, top_ + next[sight]};
            if (sight > 0) parts[sight - 1] = part;
            next[sight] = part.first;
            top_ = part.last;
        }
        for (const int layout : layoutsIn(layouts)) stack_[next[sightAt(cell, layout)]++] = layout;
        return parts;
    }

    std::span<const Cells> mines_;  ///< For each layout, as are the next two.
    std::vector<Row> shown_;
    std::vector<std::uint64_t> fingerprints_;  ///< A set of layouts is known by the exclusive or of theirs.
    Cells allCells_ = 0;
    std::unordered_map<std::uint64_t, Known> known_;
    std::vector<int> stack_;
    int top_;
    int tries_ = LayoutList::mostCells;  ///< How many cells are tried at each guess.
    Allowance work_ = endGameAllowance;
    bool isSpent_ = false;
};

}  // namespace

std::optional<BestPlay> searchEndGame(const Knowledge& knowledge, const LayoutList& list) {
    if (list.spots.empty()) return std::nullopt;
    const std::optional<EndGameSearch::Play> play = EndGameSearch(knowledge, list).bestPlay();
    if (!play) return std::nullopt;
    return BestPlay{list.spots[play->cell], play->wins};
}

std::optional<BestPlay> searchEndGameNarrowly(const Knowledge& knowledge, const LayoutList& list,
                                              std::span<const Spot> preferred) {
    std::vector<int> ranks;
    for (const Spot spot : list.spots) {
        ranks.push_back(static_cast<int>(std::ranges::find(preferred, spot) - preferred.begin()));
    }
    const std::optional<EndGameSearch::Play> play = EndGameSearch(knowledge, list).bestNarrowPlay(ranks);
    if (!play) return std::nullopt;
    return BestPlay{list.spots[play->cell], play->wins};
}

}  // namespace minesweeper::solver
