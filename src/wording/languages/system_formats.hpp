#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wording/languages/catalogue.hpp"

namespace minesweeper::wording {

/// Derives the pattern for "format.day" from `sample`, which is 22 November 2033 as the system writes it. Returns
/// nothing unless the sample is only digits and ASCII signs, which every font has.
[[nodiscard]] std::optional<std::string> dayPatternFrom(std::string_view sample);

/// Replaces the catalogue's decimal mark and date format with the system's, where the system has them.
void applySystemFormats(Catalogue& catalogue);

}  // namespace minesweeper::wording
