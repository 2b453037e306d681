#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wording/languages/catalogue.hpp"

namespace minesweeper {

/// Turns the system's way of writing 22 November 2033 into the pattern of "format.day". Nothing unless it is all in
/// figures and ASCII, which every font has.
[[nodiscard]] std::optional<std::string> dayPatternFrom(std::string_view sample);

/// Puts the system's decimal mark and dates in place of the language's own, where it has any.
void takeSystemFormats(Catalogue& catalogue);

}  // namespace minesweeper
