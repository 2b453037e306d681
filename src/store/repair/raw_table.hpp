#pragma once

#include <string>
#include <vector>

#include "store/repair/page_reader.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// One of our tables, to put raw rows into. A row from an older version lacks the last columns.
class RawTable {
public:
    RawTable(Database& database, std::string_view name);

    /// Returns a row's value in the column of that name, or null if it lacks the column.
    [[nodiscard]] const Value& get(const RawRow& row, std::string_view column) const;
    /// Returns that value if it is an integer.
    [[nodiscard]] std::optional<std::int64_t> integer(const RawRow& row, std::string_view column) const;
    /// Changes that value, unless the row lacks the column.
    void set(RawRow& row, std::string_view column, Value value) const;

    /// Does nothing if the row breaks a constraint. Columns that it lacks get their defaults.
    void insert(const RawRow& row);

private:
    [[nodiscard]] std::size_t indexOf(std::string_view column) const;

    Database* database_;
    std::string name_;
    std::vector<std::string> columns_;
};

}  // namespace minesweeper::store
