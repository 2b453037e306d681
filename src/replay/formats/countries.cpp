#include "replay/formats/countries.hpp"

#include <algorithm>

#include "engine/text.hpp"
#include "platform/assets.hpp"

namespace minesweeper::replay {

std::optional<std::string> countryCodeOf(std::string_view country) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (country.size() == 2 && std::ranges::all_of(country, isCapital)) return std::string(country);

    // Each line is a code and then names, with a semicolon after each.
    const std::string wanted = ';' + lowerCase(country) + ';';
    std::string_view lines = platform::assetAt("countries.txt");
    while (!lines.empty()) {
        const std::string_view line = readLine(lines);
        if ((';' + lowerCase(line)).find(wanted) != std::string::npos) return std::string(line.substr(0, 2));
    }
    return std::nullopt;
}

}  // namespace minesweeper::replay
