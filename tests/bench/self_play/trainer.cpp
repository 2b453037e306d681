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

constexpr std::size_t figureCount = std::tuple_size_v<Outlook>;
using FlatWeights = std::array<float, sizeof(Appraiser) / sizeof(float)>;

/// Training works on figures with a mean of 0 and a spread of about 1.
struct Scale {
    std::array<double, figureCount> mean{};
    std::array<double, figureCount> spread{};
};

void forEachOutlook(std::vector<Example>& examples, const auto& visit) {
    for (Example& example : examples) {
        for (PlayOut& playOut : example.playOuts) {
            for (Branch& branch : playOut.branches) {
                if (branch.outlook) visit(*branch.outlook);
                for (Branch& next : branch.sequel) {
                    if (next.outlook) visit(*next.outlook);
                }
            }
        }
    }
}

Scale rescale(std::vector<Example>& examples) {
    constexpr double leastSpread = 0.15;
    Scale scale;
    std::array<double, figureCount> squares{};
    double count = 0;
    forEachOutlook(examples, [&](const Outlook& outlook) {
        ++count;
        for (std::size_t figure = 0; figure < figureCount; ++figure) {
            scale.mean[figure] += outlook[figure];
            squares[figure] += outlook[figure] * outlook[figure];
        }
    });
    for (std::size_t figure = 0; figure < figureCount; ++figure) {
        scale.mean[figure] /= count;
        const double variance = squares[figure] / count - scale.mean[figure] * scale.mean[figure];
        scale.spread[figure] = std::sqrt(std::max(variance, leastSpread * leastSpread));
    }
    forEachOutlook(examples, [&](Outlook& outlook) {
        for (std::size_t figure = 0; figure < figureCount; ++figure) {
            outlook[figure] = static_cast<float>((outlook[figure] - scale.mean[figure]) / scale.spread[figure]);
        }
    });
    return scale;
}

Appraiser forPlainFigures(Appraiser appraiser, const Scale& scale) {
    for (std::size_t figure = 0; figure < figureCount; ++figure) {
        for (int unit = 0; unit < Appraiser::units; ++unit) {
            float& weight = appraiser.fromFigure[figure][unit];
            weight /= static_cast<float>(scale.spread[figure]);
            appraiser.bias[unit] -= weight * static_cast<float>(scale.mean[figure]);
        }
    }
    return appraiser;
}

/// The first few units begin far above 0, so that they stay linear.
Appraiser randomAppraiser(Random& random) {
    Appraiser appraiser;
    for (Appraiser::Layer& layer : appraiser.fromFigure) {
        for (float& weight : layer) weight = static_cast<float>(0.17 * (random.fraction() - 0.5));
    }
    for (int unit = 0; unit < Appraiser::units; ++unit) {
        appraiser.bias[unit] = unit < 4 ? 1.5F : 0.0F;
        appraiser.toResult[unit] = unit % 2 == 0 ? -0.1F : 0.1F;
    }
    return appraiser;
}

/// Adds `factor` times the slope of the outlook's chance by each weight.
void addSlope(const Appraiser& appraiser, const Outlook& outlook, double factor, Appraiser& slope) {
    const Appraiser::Layer hidden = appraiser.unitsFor(outlook);
    const double chance = appraiser.winChanceFrom(hidden);
    const auto bySum = static_cast<float>(factor * chance * (1 - chance));
    Appraiser::Layer byUnit{};
    for (int unit = 0; unit < Appraiser::units; ++unit) {
        slope.toResult[unit] += bySum * hidden[unit];
        if (hidden[unit] > 0) byUnit[unit] = bySum * appraiser.toResult[unit];
        slope.bias[unit] += byUnit[unit];
    }
    for (std::size_t figure = 0; figure < figureCount; ++figure) {
        for (int unit = 0; unit < Appraiser::units; ++unit) {
            slope.fromFigure[figure][unit] += outlook[figure] * byUnit[unit];
        }
    }
}

enum class Look : std::uint8_t { First, Second };

double chanceAt(Look look, const Branch& branch, const Appraiser& appraiser) {
    if (look == Look::First || branch.sequel.empty()) return winChanceAfter(branch, appraiser);
    return winChanceAmong(branch.sequel, appraiser);
}

void addSlopeAt(Look look, const Branch& branch, const Appraiser& appraiser, double factor, Appraiser& slope) {
    if (look == Look::First || branch.sequel.empty()) {
        if (branch.outlook) addSlope(appraiser, *branch.outlook, factor, slope);
        return;
    }
    for (const Branch& next : branch.sequel) {
        if (next.outlook) addSlope(appraiser, *next.outlook, factor * next.share, slope);
    }
}

// The number that a guess showed is luck, so its error is laid on all of the guess's numbers by their shares.
void addSlopeOfError(Look look, const Appraiser& appraiser, const Example& example, Appraiser& slope) {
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
        const double miss = chanceAt(look, *shown, appraiser) - playOut.score;
        misses.push_back({&playOut, miss, safety * miss});
        sum += safety * miss;
    }
    for (const Miss& miss : misses) {
        for (const Branch& branch : miss.playOut->branches) {
            double factor = (miss.ofGuess - sum / sizeOf(misses)) * branch.share;
            if (branch.number == miss.playOut->number) factor += weightOfLevel * miss.ofBranch;
            addSlopeAt(look, branch, appraiser, example.weight * factor, slope);
        }
    }
}

/// Kingma and Ba's method, with weight decay.
class Adam {
public:
    void step(Appraiser& appraiser, const Appraiser& slope, double rate) {
        constexpr double meanMemory = 0.9;
        constexpr double squareMemory = 0.995;
        auto weights = std::bit_cast<FlatWeights>(appraiser);
        const auto slopes = std::bit_cast<FlatWeights>(slope);
        filled_ = std::lerp(1.0, filled_, squareMemory);
        for (std::size_t each = 0; each < weights.size(); ++each) {
            const double now = slopes[each];
            means_[each] = std::lerp(now, means_[each], meanMemory);
            squares_[each] = std::lerp(now * now, squares_[each], squareMemory);
            const double push = means_[each] / (std::sqrt(squares_[each] / filled_) + 1e-6);
            weights[each] -= static_cast<float>(rate * (push + weightDecay * weights[each]));
        }
        appraiser = std::bit_cast<Appraiser>(weights);
    }

private:
    std::array<double, std::tuple_size_v<FlatWeights>> means_{};
    std::array<double, std::tuple_size_v<FlatWeights>> squares_{};
    double filled_ = 0;  ///< What the mean of squares would be by now if each were 1.
};

}  // namespace

Appraiser trainedOn(std::vector<Example> examples) {
    constexpr double warmUpSteps = 100;
    const Scale scale = rescale(examples);
    Random random(Seed{1});
    Appraiser appraiser = randomAppraiser(random);
    Adam adam;
    const int batches = sizeOf(examples) / batchSize;
    for (int step = 0; step < epochs * batches; ++step) {
        const int batch = step % batches;
        if (batch == 0) {
            for (int each = 1; each < sizeOf(examples); ++each)
                std::swap(examples[each], examples[random.below(each + 1)]);
        }
        Appraiser slope;
        for (int each = 0; each < batchSize; ++each) {
            const Example& example = examples[batch * batchSize + each];
            for (const Look look : {Look::First, Look::Second}) addSlopeOfError(look, appraiser, example, slope);
        }
        const double left = 1 - static_cast<double>(step) / (epochs * batches);
        adam.step(appraiser, slope, firstRate * left * std::min(1.0, (step + 1) / warmUpSteps));
    }
    return forPlainFigures(appraiser, scale);
}

}  // namespace minesweeper
