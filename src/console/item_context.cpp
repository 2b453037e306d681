#include "console/item_context.hpp"

#include <utility>

namespace minesweeper::console {

void ItemContext::onClick(TerminalRect rect, view::ItemUse use) const {
    targets_->hotspots.push_back({canvas_->visiblePartOf(rect), view::UseItem{place_, std::move(use)}});
}

void ItemContext::putCaretAt(TerminalPoint place) const {
    if (canvas_->visiblePartOf({place.x, place.y, 1}).contains(place)) targets_->caret = place;
}

}  // namespace minesweeper::console
