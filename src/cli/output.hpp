#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

#include "engine/grid.hpp"

namespace minesweeper {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// A cell is [x,y].
void to_json(Json& json, Cell cell);

/// Each writes to standard output and flushes, and refuses if that fails.
void print(std::string_view text);
void printJsonLine(const Json& json);

}  // namespace minesweeper
