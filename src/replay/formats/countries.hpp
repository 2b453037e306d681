#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper {

/// The two capital letters of ISO 3166 for a country's code, or for its name in English or Chinese.
[[nodiscard]] std::optional<std::string> countryCodeOf(std::string_view country);

}  // namespace minesweeper
