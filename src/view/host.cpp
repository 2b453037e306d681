#include "view/host.hpp"

namespace minesweeper {

MarkStyle Host::markStyle() const {
    if (has(Ability::Speech)) return MarkStyle::Coordinates;
    return has(Ability::Pictures) ? MarkStyle::Pictures : MarkStyle::Characters;
}

void Host::checkSize(Grid grid) const {
    if (mostCells && grid.cellCount() > *mostCells) throwUserError("web.too_large"_text, *mostCells);
}

}  // namespace minesweeper
