#pragma once

#include <optional>
#include <string>

namespace minesweeper {

/// Nothing if the program that holds the clipboard does not answer.
[[nodiscard]] std::optional<std::string> clipboardText();

}  // namespace minesweeper
