#include "solver/guess/value_network.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::solver {

ValueNetwork::Layer ValueNetwork::unitsFor(const Features& features) const {
    Layer hidden = bias;
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        for (int unit = 0; unit < units; ++unit) hidden[unit] += features[feature] * inputWeights[feature][unit];
    }
    for (float& unit : hidden) unit = std::max(unit, 0.0F);
    return hidden;
}

double ValueNetwork::winChanceFrom(const Layer& hidden) const {
    float sum = 0;
    for (int unit = 0; unit < units; ++unit) sum += hidden[unit] * outputWeights[unit];
    return 1 / (1 + std::exp(-static_cast<double>(sum)));
}

}  // namespace minesweeper::solver
