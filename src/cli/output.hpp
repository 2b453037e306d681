#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

#include "engine/grid.hpp"

namespace minesweeper {

/// Converts a cell to [x,y]. The JSON library finds it by this name, in the namespace of `Cell`.
inline void to_json(nlohmann::ordered_json& json, Cell cell) {
    json = nlohmann::ordered_json::array({cell.column, cell.row});
}

}  // namespace minesweeper

namespace minesweeper::cli {

/// A JSON value that keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Both of these write to standard output and flush it. They throw UserError if that fails.
void print(std::string_view text);
void printJsonLine(const Json& json);

}  // namespace minesweeper::cli
