#include "replay/formats/modes.hpp"

namespace minesweeper {
namespace {

struct Mode {
    int number;
    std::string_view rulesName;
};

/// The first one listed for some rules is the one that is written.
constexpr std::array<Mode, 4> dealingModes{{{5, "no-guess"}, {6, "no-guess"}, {10, "fair"}, {9, "fair"}}};
constexpr int standardMode = 0;
constexpr int firstRecursiveMode = 11;
constexpr int lastRecursiveMode = 16;
constexpr int unstatedMode = 65535;

}  // namespace

Rules rulesOfMode(int mode) {
    if (mode >= firstRecursiveMode && mode != unstatedMode) {
        refuse("error.variant"_text,
               say(mode <= lastRecursiveMode ? "variant.recursive"_text : "variant.unknown"_text, mode));
    }
    const auto found = std::ranges::find(dealingModes, mode, &Mode::number);
    return found == dealingModes.end() ? Rules::Random
                                       : valueNamed(rulesNames, found->rulesName).value_or(Rules::Random);
}

int modeOf(Rules rules) {
    const auto found = std::ranges::find(dealingModes, named(rulesNames, rules).name, &Mode::rulesName);
    return found == dealingModes.end() ? standardMode : found->number;
}

}  // namespace minesweeper
