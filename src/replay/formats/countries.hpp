#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper::replay {

/// Returns the two-letter ISO 3166 code for a country's code or its English or Chinese name, if it is known.
[[nodiscard]] std::optional<std::string> countryCodeOf(std::string_view country);

}  // namespace minesweeper::replay
