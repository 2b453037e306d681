#include "solver/appraiser.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {

Appraiser::Layer Appraiser::unitsFor(const Outlook& outlook) const {
    Layer hidden = bias;
    for (std::size_t figure = 0; figure < outlook.size(); ++figure) {
        for (int unit = 0; unit < units; ++unit) hidden[unit] += outlook[figure] * fromFigure[figure][unit];
    }
    for (float& unit : hidden) unit = std::max(unit, 0.0F);
    return hidden;
}

double Appraiser::winChanceFrom(const Layer& hidden) const {
    float sum = 0;
    for (int unit = 0; unit < units; ++unit) sum += hidden[unit] * toResult[unit];
    return 1 / (1 + std::exp(-static_cast<double>(sum)));
}

}  // namespace minesweeper
