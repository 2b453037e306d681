// Measures small changes to the best guess, and tunes its value network. docs/solver.md says how to use it.

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "bench/self_play/trainer.hpp"
#include "bench/self_play/weighed_game.hpp"
#include "dealing/bot.hpp"

using namespace minesweeper;

namespace {

DealRequest botRequest(Difficulty difficulty, FirstClick firstClick, std::uint64_t seed) {
    return {difficulty, Rules::Random, firstClick, botStart(difficulty.grid, firstClick), Seed{seed}};
}

void printScores(int games, std::uint64_t firstSeed) {
    for (int game = 0; game < games; ++game) {
        fmt::print("{:.6f}\n",
                   WeighedGame(botRequest(expert, FirstClick::Safe, firstSeed + game), tunedNetwork).score());
    }
}

std::vector<double> scoresIn(const char* file) {
    std::vector<double> scores;
    std::ifstream lines(file);
    for (double score = 0; lines >> score;) scores.push_back(score);
    return scores;
}

void printMean(std::string_view name, std::span<const double> values) {
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        sum += value;
        squares += value * value;
    }
    const double mean = sum / sizeOf(values);
    const double margin = 1.96 * std::sqrt((squares / sizeOf(values) - mean * mean) / sizeOf(values));
    fmt::print("{}: {:.3f} ± {:.3f} points\n", name, 100 * mean, 100 * margin);
}

int compare(const char* fileBefore, const char* fileAfter) {
    const std::vector<double> before = scoresIn(fileBefore);
    const std::vector<double> after = scoresIn(fileAfter);
    if (before.empty() || before.size() != after.size()) {
        fmt::print(stderr, "The two files must hold the scores of the same games.\n");
        return 1;
    }
    std::vector<double> gains(before.size());
    for (std::size_t game = 0; game < gains.size(); ++game) gains[game] = after[game] - before[game];
    printMean("Before", before);
    printMean("After", after);
    printMean("Gain", gains);
    return 0;
}

/// Mostly Expert from a corner, with enough of the rest that the network also holds on other boards.
DealRequest trainingRequest(std::uint64_t seed) {
    constexpr Difficulty dense{{16, 16}, 62};
    const std::uint64_t turn = seed % 40;
    if (turn < 28) return botRequest(expert, FirstClick::Safe, seed);
    if (turn < 32) return botRequest(expert, FirstClick::Opening, seed);
    if (turn < 36) return botRequest(intermediate, FirstClick::Safe, seed);
    return botRequest(turn < 39 ? beginner : dense, FirstClick::Safe, seed);
}

void printLayer(const ValueNetwork::Layer& layer) {
    const std::span<const float> all(layer);
    fmt::print("    {{{:.5f}F,\n     {:.5f}F}},\n", fmt::join(all.first(8), "F, "), fmt::join(all.subspan(8), "F, "));
}

void printTuned(int games, std::uint64_t firstSeed) {
    std::vector<Example> examples;
    for (int game = 0; game < games; ++game) addExamples(trainingRequest(firstSeed + game), tunedNetwork, examples);
    const ValueNetwork network = trainedOn(std::move(examples));
    fmt::print(
        "// Tuned by self-play: for each feature its weight in each unit, then the biases, and then the\n"
        "// weight of each unit in the result. `./run self-play tune` prints a new version of this file.\n\n"
        "#include \"solver/guess/value_network.hpp\"\n\nnamespace minesweeper::solver {{\n\n"
        "// clang-format off\nconst ValueNetwork tunedNetwork{{{{{{\n");
    for (const ValueNetwork::Layer& layer : network.inputWeights) printLayer(layer);
    fmt::print("}}}},\n");
    printLayer(network.bias);
    printLayer(network.outputWeights);
    fmt::print("}};\n// clang-format on\n\n}}  // namespace minesweeper::solver\n");
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view command = argc == 4 ? argv[1] : "";
    if (command == "compare") return compare(argv[2], argv[3]);
    const int games = command == "score" || command == "tune" ? std::atoi(argv[2]) : 0;
    if (games < 1) {
        fmt::print(stderr, "Usage: self_play score GAMES FIRST_SEED | compare BEFORE AFTER | tune GAMES FIRST_SEED\n");
        return 2;
    }
    const std::uint64_t firstSeed = std::strtoull(argv[3], nullptr, 10);
    if (command == "score") printScores(games, firstSeed);
    if (command == "tune") printTuned(games, firstSeed);
}
