#include "wording/languages/system_formats.hpp"

#include <algorithm>
#include <chrono>

#include "engine/message.hpp"
#include "engine/text.hpp"
#include "platform/system_locale.hpp"

namespace minesweeper::wording {

std::optional<std::string> dayPatternFrom(std::string_view sample) {
    std::string pattern;
    while (!sample.empty()) {
        if (skipPrefix("2033", sample) || skipPrefix("33", sample)) {
            pattern += "{year}";
        } else if (skipPrefix("11", sample)) {
            pattern += "{month}";
        } else if (skipPrefix("22", sample)) {
            pattern += "{day}";
        } else {
            const std::string_view joint = readWhile("./- ", sample);
            if (joint.empty()) return std::nullopt;
            pattern += joint;
        }
    }
    if (std::ranges::count(pattern, '{') != 3) return std::nullopt;
    return pattern;
}

void applySystemFormats(Catalogue& catalogue) {
    const std::string mark = platform::systemDecimalMark();
    if (mark == "." || mark == ",") catalogue.replace("format.decimal"_text.name, "{whole}" + mark + "{fraction}");

    const std::string sample = platform::systemDayText(std::chrono::year(2033) / 11 / 22);
    if (const std::optional<std::string> pattern = dayPatternFrom(sample)) {
        catalogue.replace("format.day"_text.name, *pattern);
    }
}

}  // namespace minesweeper::wording
