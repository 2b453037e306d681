#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace minesweeper::store {

/// The bytes of a blob, as opposed to those of a text.
struct BlobValue {
    std::string bytes;
};

/// A value of one of SQLite's five storage classes.
using Value = std::variant<std::monostate, std::int64_t, double, std::string, BlobValue>;

}  // namespace minesweeper::store
