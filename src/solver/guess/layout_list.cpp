#include "solver/guess/layout_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace minesweeper::solver {
namespace {

/// Lists layouts by backtracking: it decides the cells in turn, and backs up when a number or the total cannot be met.
class LayoutLister {
public:
    /// `spots` are whole fronts and then untouched cells, and hold `mines` mines.
    LayoutLister(const Fronts& fronts, std::vector<Spot> spots, int mines, Allowance work)
        : fronts_(fronts), work_(work), list_{std::move(spots)}, total_{sizeOf(list_.spots) - mines, mines} {
        for (const Fronts::Clue& clue : fronts.clues()) needs_.push_back({clue.members.size() - clue.owed, clue.owed});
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
        if (!work_.spend(1)) return false;
        for (const unsigned mine : {0U, 1U}) {
            const bool fits = changeNeeds(list_.spots[cell], mine, -1);
            if (fits && !decideFrom(cell + 1, mines | LayoutList::Cells{mine} << cell)) return false;
            changeNeeds(list_.spots[cell], mine, +1);
        }
        return true;
    }

    /// Says whether all needs can still be met.
    bool changeNeeds(Spot spot, unsigned mine, int amount) {
        total_[mine] += amount;
        bool fits = total_[mine] >= 0;
        if (!fronts_.contains(spot)) return fits;
        for (const int clue : fronts_.members()[fronts_.indexOf(spot)].clues) {
            needs_[clue][mine] += amount;
            if (needs_[clue][mine] < 0) fits = false;
        }
        return fits;
    }

    const Fronts& fronts_;
    Allowance work_;
    LayoutList list_;
    std::vector<Need> needs_;
    Need total_;
};

bool isEnclosed(const Front& front, const CountedPosition& stuck) {
    const Fronts& fronts = stuck.fronts();
    const auto isInside = [&](Spot spot) {
        return fronts.contains(spot) && front.members.contains(fronts.indexOf(spot));
    };
    return std::ranges::all_of(fronts.membersOf(front), [&](const Fronts::Member& member) {
        return std::ranges::all_of(stuck.knowledge().unknownAround(member.spot), isInside);
    });
}

}  // namespace

std::optional<LayoutList> listLayouts(const CountedPosition& stuck) {
    const Knowledge& knowledge = stuck.knowledge();
    if (sizeOf(stuck.fronts().members()) + stuck.untouchedCount() > LayoutList::mostCells) return std::nullopt;
    std::vector<Spot> spots;
    for (const Fronts::Member& member : stuck.fronts().members()) spots.push_back(member.spot);
    for (Spot spot = 0; spot < knowledge.spotCount(); ++spot) {
        if (stuck.isUntouched(spot)) spots.push_back(spot);
    }
    return LayoutLister(stuck.fronts(), std::move(spots), knowledge.minesLeft(), Allowance{1'000'000}).list();
}

std::optional<LayoutList> listEnclosedRegion(const CountedPosition& stuck) {
    const Fronts& fronts = stuck.fronts();
    for (int index = 0; index < sizeOf(fronts.all()); ++index) {
        const Front& front = fronts.all()[index];
        if (front.members.size() > LayoutList::mostCells) continue;
        const MineRange& mines = stuck.minesIn(index);
        if (mines.size() > 1 || !isEnclosed(front, stuck)) continue;
        std::vector<Spot> spots;
        for (const Fronts::Member& member : fronts.membersOf(front)) spots.push_back(member.spot);
        return LayoutLister(fronts, std::move(spots), mines.fewest, Allowance{20'000}).list();
    }
    return std::nullopt;
}

}  // namespace minesweeper::solver
