#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

#include "engine/grid.hpp"

namespace minesweeper::cli {

/// A JSON value that keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Converts a cell to [x,y]. The JSON library finds it by this name.
void to_json(Json& json, Cell cell);

/// Both of these write to standard output and flush it. They throw UserError if that fails.
void print(std::string_view text);
void printJsonLine(const Json& json);

}  // namespace minesweeper::cli
