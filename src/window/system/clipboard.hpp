#pragma once

#include <optional>
#include <string>

namespace minesweeper {

/// Refuses if the program that holds the clipboard does not answer. A browser answers later, with a `Pasted` command,
/// so there it gives nothing.
[[nodiscard]] std::optional<std::string> clipboardText();
void setClipboardText(const std::string& text);

}  // namespace minesweeper
