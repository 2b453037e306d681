#include "engine/bbbv_range.hpp"

#include <fmt/format.h>

namespace minesweeper {

BbbvRange parseBbbvRange(std::string_view least, std::string_view most) {
    constexpr int highest = maxBoardSide * maxBoardSide;
    const int first = parseInRange(least, "quantity.least_bbbv"_text, 1, highest);
    return {first, parseInRange(most, "quantity.most_bbbv"_text, first, highest)};
}

BbbvRange parseBbbvRange(std::string_view text) {
    const std::string plain = normaliseInput(text);
    // The game itself shows a range with the longer dash.
    for (const std::string_view dash : {"-", "–"}) {
        const std::size_t at = plain.find(dash);
        if (at != std::string::npos) return parseBbbvRange(plain.substr(0, at), plain.substr(at + dash.size()));
    }
    if (!parseWholeNumber(plain)) throwUserError("error.not_a_range"_text, excerpt(text));
    return parseBbbvRange(plain, plain);
}

std::string toText(BbbvRange range) { return fmt::format("{}-{}", range.least, range.most); }

// Each click of the 3BV opens at least one safe cell.
int bbbvLimitOf(Difficulty difficulty) { return difficulty.grid.cellCount() - difficulty.mines; }

void checkReachable(BbbvRange range, Difficulty difficulty) {
    const int limit = bbbvLimitOf(difficulty);
    if (range.least > limit) throwUserError("error.bbbv_out_of_reach"_text, toText(difficulty), limit);
}

}  // namespace minesweeper
