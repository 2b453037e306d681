#pragma once

#include <filesystem>
#include <string_view>
#include <variant>

#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// What a file can hold.
using Document = std::variant<Board, Position, Recording>;

/// The first thing in a text in our notation.
[[nodiscard]] Document readNotation(std::string_view text);

/// The first thing in a file. A refusal names the file.
[[nodiscard]] Document readDocument(const std::filesystem::path& path);

/// A recording's board is its last layout, with its first reveal as the start. Refuses a position.
[[nodiscard]] Board boardIn(const Document& document);

}  // namespace minesweeper
