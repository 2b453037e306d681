#pragma once

#include <string_view>

namespace minesweeper::console {

/// Whether characters that came all at once were pasted, on a console that sends a paste as keys. Typed ones pile up
/// only while a key is held or the game is busy, and then few of them differ.
[[nodiscard]] bool looksPasted(std::u32string_view burst);

}  // namespace minesweeper::console
