#include "solver/end_game.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>

#include "engine/random.hpp"
#include "solver/layout_list.hpp"

namespace minesweeper {
namespace {

/// Counted in looks at one cell of one layout.
constexpr Allowance endGameAllowance{2'000'000};

class EndGameSearch {
public:
    using Cells = LayoutList::Cells;

    struct Play {
        int wins = 0;
        std::optional<int> cell;
    };

    EndGameSearch(const Knowledge& knowledge, const LayoutList& list, Allowance work)
        : layoutCount_(sizeOf(list.layouts)), stack_(layoutCount_), work_(work) {
        std::iota(stack_.begin(), stack_.end(), 0);
        Random random(Seed{});
        for (int layout = 0; layout < layoutCount_; ++layout) fingerprints_.push_back(random.next());
        for (int cell = 0; cell < sizeOf(list.spots); ++cell) {
            Few<int> around;
            for (const Spot near : knowledge.unknownAround(list.spots[cell])) {
                around.add(static_cast<int>(std::ranges::find(list.spots, near) - list.spots.begin()));
            }
            for (const Cells mines : list.layouts) shown_.push_back(shownAt(cell, around, mines));
            allCells_ |= Cells{1} << cell;
        }
    }

    [[nodiscard]] std::optional<int> bestCell() {
        const Play play = bestPlay({0, layoutCount_}, allCells_);
        return isSpent_ ? std::nullopt : play.cell;
    }

private:
    static constexpr std::uint8_t mine = 9;

    struct Option {
        int safeIn = 0;
        int cell = 0;
    };

    static std::uint8_t shownAt(int cell, const Few<int>& around, Cells mines) {
        Cells number = 0;
        for (const int near : around) number += mines >> near & 1;
        return (mines >> cell & 1) != 0 ? mine : static_cast<std::uint8_t>(number);
    }

    /// `layouts` is a part of the stack: those that fit all that has been revealed.
    int winsAmong(Range layouts, Cells cells) {
        if (layouts.size() == 1) return 1;
        std::uint64_t fingerprint = 0;
        for (int each = layouts.first; each < layouts.last; ++each) fingerprint ^= fingerprints_[stack_[each]];
        if (const auto known = winsOf_.find(fingerprint); known != winsOf_.end()) return known->second;
        const int wins = bestPlay(layouts, cells).wins;
        winsOf_.emplace(fingerprint, wins);
        return wins;
    }

    Play bestPlay(Range layouts, Cells cells) {
        std::array<Option, LayoutList::mostCells> options;
        int count = 0;
        for (Cells left = cells; left != 0; left &= left - 1) {
            if (!work_.spend(layouts.size() + 4)) isSpent_ = true;
            if (isSpent_) return {};
            const int cell = std::countr_zero(left);
            const std::optional<Option> option = optionAt(cell, layouts);
            if (!option) {
                cells ^= Cells{1} << cell;
            } else if (option->safeIn == layouts.size()) {
                return {winsAfter(*option, layouts, cells, 0), cell};  // A safe cell is always best.
            } else {
                options[count++] = *option;
            }
        }
        const std::span telling(options.data(), count);
        std::ranges::sort(telling, {}, [](Option option) { return std::pair(-option.safeIn, option.cell); });

        Play best{.wins = 1};  // Even with nothing to learn, one can bet on a layout.
        for (const Option option : telling) {
            if (option.safeIn <= best.wins) break;
            const int wins = winsAfter(option, layouts, cells, best.wins);
            if (wins > best.wins) best = {wins, option.cell};
        }
        return best;
    }

    /// Nothing for a cell that can show only one number: to reveal it is all risk and no gain.
    [[nodiscard]] std::optional<Option> optionAt(int cell, Range layouts) const {
        const std::uint8_t* const shown = &shown_[cell * layoutCount_];
        unsigned seen = 0;
        int safeIn = 0;
        for (int each = layouts.first; each < layouts.last; ++each) {
            seen |= 1U << shown[stack_[each]];
            safeIn += shown[stack_[each]] != mine ? 1 : 0;
        }
        const unsigned numbers = seen & ~(1U << mine);
        if (numbers == 0 || std::has_single_bit(numbers)) return std::nullopt;
        return Option{safeIn, cell};
    }

    /// The layouts that are won after playing `option`. It stops counting once they cannot be more than `toBeat`.
    int winsAfter(Option option, Range layouts, Cells cells, int toBeat) {
        const int top = sizeOf(stack_);
        int wins = option.safeIn;
        for (const Range part : splitByNumber(option.cell, layouts)) {
            if (part.size() > 0 && wins > toBeat)
                wins -= part.size() - winsAmong(part, cells ^ Cells{1} << option.cell);
        }
        stack_.resize(top);
        return wins;
    }

    /// Pushes the layouts again, sorted by what `cell` shows, and gives the part for each number.
    std::array<Range, mine> splitByNumber(int cell, Range layouts) {
        const std::uint8_t* const shown = &shown_[cell * layoutCount_];
        std::array<int, mine + 1> next{};
        for (int each = layouts.first; each < layouts.last; ++each) ++next[shown[stack_[each]]];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), sizeOf(stack_));
        std::array<Range, mine> parts;
        for (int number = 0; number < mine; ++number) parts[number] = {next[number], next[number + 1]};
        stack_.resize(stack_.size() + layouts.size());
        for (int each = layouts.first; each < layouts.last; ++each) stack_[next[shown[stack_[each]]]++] = stack_[each];
        return parts;
    }

    int layoutCount_;
    Cells allCells_ = 0;
    std::vector<std::uint8_t> shown_;          ///< For each cell, for each layout: its unknown mines around, or `mine`.
    std::vector<std::uint64_t> fingerprints_;  ///< A set of layouts is known by the exclusive or of theirs.
    std::unordered_map<std::uint64_t, int> winsOf_;
    std::vector<int> stack_;
    Allowance work_;
    bool isSpent_ = false;
};

}  // namespace

std::optional<Spot> searchEndGame(const Knowledge& knowledge, const Fronts& fronts) {
    Allowance work = endGameAllowance;
    const std::optional<LayoutList> list = listLayouts(knowledge, fronts, work);
    if (!list) return std::nullopt;
    const std::optional<int> cell = EndGameSearch(knowledge, *list, work).bestCell();
    return cell ? std::optional(list->spots[*cell]) : std::nullopt;
}

}  // namespace minesweeper
