#include "wording/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace minesweeper::wording {

Message decimalText(double value, int decimals) { return withDecimalMark(fmt::format("{:.{}f}", value, decimals)); }

Message withDecimalMark(const std::string& figures) {
    const std::size_t point = figures.find('.');
    if (point == std::string::npos) return figures;
    return makeMessage("format.decimal"_text, figures.substr(0, point), figures.substr(point + 1));
}

int wholePercent(double odds) {
    const auto percent = static_cast<int>(std::lround(100 * odds));
    return odds == 0 || odds == 1 ? percent : std::clamp(percent, 1, 99);
}

Message oddsAsPercent(double odds) {
    const bool isNearlyCertain = odds > 0 && odds < 1 && (odds < 0.01 || odds > 0.99);
    if (isNearlyCertain) return makeMessage("unit.percent"_text, decimalText(std::clamp(100 * odds, 0.1, 99.9), 1));
    return makeMessage("unit.percent"_text, wholePercent(odds));
}

}  // namespace minesweeper::wording
