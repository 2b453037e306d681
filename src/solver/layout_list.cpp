#include "solver/layout_list.hpp"

#include <utility>

namespace minesweeper {
namespace {

/// Decides the cells in turn, those of the fronts first, and backs up when a number or the total cannot be met.
class LayoutLister {
public:
    LayoutLister(const Knowledge& knowledge, const Fronts& fronts, Allowance& work) : fronts_(fronts), work_(work) {
        for (const Fronts::Member& member : fronts.members()) list_.spots.push_back(member.spot);
        for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
            if (knowledge[spot] == Fact::Unknown && !fronts.contains(spot)) list_.spots.push_back(spot);
        }
        for (const Fronts::Clue& clue : fronts.clues()) needs_.push_back({clue.members.size() - clue.owed, clue.owed});
        total_ = {knowledge.unknownCount() - knowledge.minesLeft(), knowledge.minesLeft()};
    }

    [[nodiscard]] std::optional<LayoutList> list() && {
        if (!decideFrom(0, 0)) return std::nullopt;
        return std::move(list_);
    }

private:
    /// How many more safe cells, and how many more mines.
    using Need = std::array<int, 2>;

    /// Says whether the work was enough.
    bool decideFrom(int cell, LayoutList::Cells mines) {
        if (cell == sizeOf(list_.spots)) {
            list_.layouts.push_back(mines);
            return true;
        }
        if (!work_.spend(4)) return false;
        for (const unsigned mine : {0U, 1U}) {
            const bool fits = changeNeeds(cell, mine, -1);
            if (fits && !decideFrom(cell + 1, mines | LayoutList::Cells{mine} << cell)) return false;
            changeNeeds(cell, mine, +1);
        }
        return true;
    }

    /// Says whether all needs can still be met.
    bool changeNeeds(int cell, unsigned mine, int amount) {
        total_[mine] += amount;
        bool fits = total_[mine] >= 0;
        if (cell >= sizeOf(fronts_.members())) return fits;
        for (const int clue : fronts_.members()[cell].clues) {
            needs_[clue][mine] += amount;
            if (needs_[clue][mine] < 0) fits = false;
        }
        return fits;
    }

    const Fronts& fronts_;
    Allowance& work_;
    LayoutList list_;
    std::vector<Need> needs_;
    Need total_{};
};

}  // namespace

std::optional<LayoutList> listLayouts(const Knowledge& knowledge, const Fronts& fronts, Allowance& work) {
    if (knowledge.unknownCount() > LayoutList::mostCells) return std::nullopt;
    return LayoutLister(knowledge, fronts, work).list();
}

}  // namespace minesweeper
