#pragma once

#include <optional>
#include <string>

namespace minesweeper::window {

/// Reads the clipboard. Throws UserError if the program that owns it does not answer. In a browser it returns nothing,
/// and the text comes later as a `Pasted` command.
[[nodiscard]] std::optional<std::string> clipboardText();
void setClipboardText(const std::string& text);

}  // namespace minesweeper::window
