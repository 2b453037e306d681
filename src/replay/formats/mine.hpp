#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/layout.hpp"
#include "engine/position.hpp"

namespace minesweeper::replay {

/// What a .mine file of JSMinesweeper holds.
struct MineFile {
    Position position;
    std::optional<Layout> layout;  ///< If the file marks every mine, and its numbers agree.
};

/// Whether the file starts with WxHxM.
[[nodiscard]] bool hasMineHeader(std::string_view bytes);
[[nodiscard]] MineFile readMine(std::string_view bytes);
[[nodiscard]] std::string writeMine(const Position& position);
/// Encodes a layout as a covered board with its mines marked.
[[nodiscard]] std::string writeMine(const Layout& layout);

}  // namespace minesweeper::replay
