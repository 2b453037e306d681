#include "bench/self_play/trainer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/random.hpp"

namespace minesweeper {
namespace {

constexpr int epochs = 10;
constexpr int batchSize = 128;
constexpr double firstRate = 0.002;
constexpr double weightDecay = 0.07;
/// How much the error of a chance itself counts, beside that of the differences.
constexpr double weightOfLevel = 0.003;

constexpr std::size_t featureCount = std::tuple_size_v<Features>;
using FlatWeights = std::array<float, sizeof(ValueNetwork) / sizeof(float)>;

/// Training works on figures with a mean of 0 and a spread of about 1.
struct Scale {
    std::array<double, featureCount> mean{};
    std::array<double, featureCount> spread{};
};

void forEachFeatureVector(std::vector<Example>& examples, const auto& visit) {
    for (Example& example : examples) {
        for (PlayOut& playOut : example.playOuts) {
            for (Branch& branch : playOut.branches) {
                if (branch.features) visit(*branch.features);
                for (Branch& next : branch.followUp) {
                    if (next.features) visit(*next.features);
                }
            }
        }
    }
}

Scale rescale(std::vector<Example>& examples) {
    constexpr double leastSpread = 0.15;
    Scale scale;
    std::array<double, featureCount> squares{};
    double count = 0;
    forEachFeatureVector(examples, [&](const Features& features) {
        ++count;
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            scale.mean[feature] += features[feature];
            squares[feature] += features[feature] * features[feature];
        }
    });
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        scale.mean[feature] /= count;
        const double variance = squares[feature] / count - scale.mean[feature] * scale.mean[feature];
        scale.spread[feature] = std::sqrt(std::max(variance, leastSpread * leastSpread));
    }
    forEachFeatureVector(examples, [&](Features& features) {
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            features[feature] = static_cast<float>((features[feature] - scale.mean[feature]) / scale.spread[feature]);
        }
    });
    return scale;
}

ValueNetwork forUnscaledFeatures(ValueNetwork network, const Scale& scale) {
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        for (int unit = 0; unit < ValueNetwork::units; ++unit) {
            float& weight = network.inputWeights[feature][unit];
            weight /= static_cast<float>(scale.spread[feature]);
            network.bias[unit] -= weight * static_cast<float>(scale.mean[feature]);
        }
    }
    return network;
}

/// The first few units begin far above 0, so that they stay linear.
ValueNetwork randomNetwork(Random& random) {
    ValueNetwork network;
    for (ValueNetwork::Layer& layer : network.inputWeights) {
        for (float& weight : layer) weight = static_cast<float>(0.17 * (random.fraction() - 0.5));
    }
    for (int unit = 0; unit < ValueNetwork::units; ++unit) {
        network.bias[unit] = unit < 4 ? 1.5F : 0.0F;
        network.outputWeights[unit] = unit % 2 == 0 ? -0.1F : 0.1F;
    }
    return network;
}

/// Adds `factor` times the slope of the network's output by each weight.
void addSlope(const ValueNetwork& network, const Features& features, double factor, ValueNetwork& slope) {
    const ValueNetwork::Layer hidden = network.unitsFor(features);
    const double chance = network.winChanceFrom(hidden);
    const auto bySum = static_cast<float>(factor * chance * (1 - chance));
    ValueNetwork::Layer byUnit{};
    for (int unit = 0; unit < ValueNetwork::units; ++unit) {
        slope.outputWeights[unit] += bySum * hidden[unit];
        if (hidden[unit] > 0) byUnit[unit] = bySum * network.outputWeights[unit];
        slope.bias[unit] += byUnit[unit];
    }
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        for (int unit = 0; unit < ValueNetwork::units; ++unit) {
            slope.inputWeights[feature][unit] += features[feature] * byUnit[unit];
        }
    }
}

enum class Look : std::uint8_t { First, Second };

double chanceAt(Look look, const Branch& branch, const ValueNetwork& network) {
    if (look == Look::First || branch.followUp.empty()) return winChanceAfter(branch, network);
    return winChanceAmong(branch.followUp, network);
}

void addSlopeAt(Look look, const Branch& branch, const ValueNetwork& network, double factor, ValueNetwork& slope) {
    if (look == Look::First || branch.followUp.empty()) {
        if (branch.features) addSlope(network, *branch.features, factor, slope);
        return;
    }
    for (const Branch& next : branch.followUp) {
        if (next.features) addSlope(network, *next.features, factor * next.share, slope);
    }
}

// The number that a guess showed is luck, so its error is laid on all of the guess's numbers by their shares.
void addSlopeOfError(Look look, const ValueNetwork& network, const Example& example, ValueNetwork& slope) {
    struct Miss {
        const PlayOut* playOut = nullptr;
        double ofBranch = 0;
        double ofGuess = 0;
    };
    std::vector<Miss> misses;
    double sum = 0;
    for (const PlayOut& playOut : example.playOuts) {
        const auto shown = std::ranges::find(playOut.branches, playOut.number, &Branch::number);
        if (shown == playOut.branches.end()) continue;
        double safety = 0;
        for (const Branch& branch : playOut.branches) safety += branch.share;
        const double miss = chanceAt(look, *shown, network) - playOut.score;
        misses.push_back({&playOut, miss, safety * miss});
        sum += safety * miss;
    }
    for (const Miss& miss : misses) {
        for (const Branch& branch : miss.playOut->branches) {
            double factor = (miss.ofGuess - sum / sizeOf(misses)) * branch.share;
            if (branch.number == miss.playOut->number) factor += weightOfLevel * miss.ofBranch;
            addSlopeAt(look, branch, network, example.weight * factor, slope);
        }
    }
}

/// Kingma and Ba's method, with weight decay.
class Adam {
public:
    void step(ValueNetwork& network, const ValueNetwork& slope, double rate) {
        constexpr double meanMemory = 0.9;
        constexpr double squareMemory = 0.995;
        auto weights = std::bit_cast<FlatWeights>(network);
        const auto slopes = std::bit_cast<FlatWeights>(slope);
        filled_ = std::lerp(1.0, filled_, squareMemory);
        for (std::size_t each = 0; each < weights.size(); ++each) {
            const double now = slopes[each];
            means_[each] = std::lerp(now, means_[each], meanMemory);
            squares_[each] = std::lerp(now * now, squares_[each], squareMemory);
            const double push = means_[each] / (std::sqrt(squares_[each] / filled_) + 1e-6);
            weights[each] -= static_cast<float>(rate * (push + weightDecay * weights[each]));
        }
        network = std::bit_cast<ValueNetwork>(weights);
    }

private:
    std::array<double, std::tuple_size_v<FlatWeights>> means_{};
    std::array<double, std::tuple_size_v<FlatWeights>> squares_{};
    double filled_ = 0;  ///< What the mean of squares would be by now if each were 1.
};

}  // namespace

ValueNetwork trainedOn(std::vector<Example> examples) {
    constexpr double warmUpSteps = 100;
    const Scale scale = rescale(examples);
    Random random(Seed{1});
    ValueNetwork network = randomNetwork(random);
    Adam adam;
    const int batches = sizeOf(examples) / batchSize;
    for (int step = 0; step < epochs * batches; ++step) {
        const int batch = step % batches;
        if (batch == 0) {
            for (int each = 1; each < sizeOf(examples); ++each)
                std::swap(examples[each], examples[random.below(each + 1)]);
        }
        ValueNetwork slope;
        for (int each = 0; each < batchSize; ++each) {
            const Example& example = examples[batch * batchSize + each];
            for (const Look look : {Look::First, Look::Second}) addSlopeOfError(look, network, example, slope);
        }
        const double left = 1 - static_cast<double>(step) / (epochs * batches);
        adam.step(network, slope, firstRate * left * std::min(1.0, (step + 1) / warmUpSteps));
    }
    return forUnscaledFeatures(network, scale);
}

}  // namespace minesweeper
