#include "console/sheet.hpp"

#include <utility>

namespace minesweeper {

void Sheet::onClick(Area area, ItemUse use) const {
    targets_->hotspots.push_back({canvas_->partInSight(area), UseItem{place_, std::move(use)}});
}

void Sheet::putCaretAt(Place place) const {
    if (canvas_->partInSight({place.x, place.y, 1}).contains(place)) targets_->caret = place;
}

}  // namespace minesweeper
