#include "view/host.hpp"

namespace minesweeper::view {

wording::MarkStyle Host::markStyle() const {
    if (has(Ability::Speech)) return wording::MarkStyle::Coordinates;
    return has(Ability::Pictures) ? wording::MarkStyle::Pictures : wording::MarkStyle::Characters;
}

void Host::checkSize(Grid grid) const {
    if (!canHold(grid)) throwUserError("web.too_large"_text, *mostCells);
}

std::string_view siteOfBuild() { return MINESWEEPER_SITE; }

}  // namespace minesweeper::view
