#include "replay/formats/modes.hpp"

namespace minesweeper::replay {
namespace {

dealing::Rules rulesNearestTo(ReplayMode mode) {
    switch (mode) {
        case ReplayMode::NoGuess: return dealing::Rules::NoGuess;
        case ReplayMode::StrictNoGuess: return dealing::Rules::Strict;
        case ReplayMode::StrictForcedGuess:
        case ReplayMode::SafeForcedGuess:
        case ReplayMode::ForgivingNoGuess:
        case ReplayMode::ForgivingAnyGuess: return dealing::Rules::Fair;
        default: return dealing::Rules::Random;
    }
}

ReplayMode modeOfRules(dealing::Rules rules) {
    switch (rules) {
        case dealing::Rules::NoGuess: return ReplayMode::NoGuess;
        case dealing::Rules::Fair: return ReplayMode::SafeForcedGuess;
        case dealing::Rules::Strict: return ReplayMode::StrictNoGuess;
        case dealing::Rules::Random: break;
    }
    return ReplayMode::Standard;
}

}  // namespace

ReplayMode modeFromCode(int number) {
    constexpr int lastRecursiveMode = 16;
    const auto mode = static_cast<ReplayMode>(number);
    if (mode <= ReplayMode::ForgivingAnyGuess || mode == ReplayMode::NoRules) return mode;
    throwUserError(
        "error.variant"_text,
        makeMessage(number <= lastRecursiveMode ? "variant.recursive"_text : "variant.unknown"_text, number));
}

void setMode(GameFacts& facts, ReplayMode mode) {
    facts.rules = rulesNearestTo(mode);
    facts.mode = mode;
    if (mode == modeOfRules(facts.rules)) facts.mode.reset();
}

ReplayMode modeOf(const GameFacts& facts) { return facts.mode.value_or(modeOfRules(facts.rules)); }

}  // namespace minesweeper::replay
