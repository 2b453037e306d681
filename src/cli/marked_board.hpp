#pragma once

#include <span>
#include <string>

#include "engine/position.hpp"
#include "wording/highlight.hpp"

namespace minesweeper::cli {

/// Draws the part of a position around its highlights, with each mark after its cell and coordinates along two edges.
/// The text is empty if there is no highlight.
[[nodiscard]] std::string markedBoard(const Position& position, std::span<const wording::Highlight> highlights);

}  // namespace minesweeper::cli
