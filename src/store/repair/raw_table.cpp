#include "store/repair/raw_table.hpp"

#include <algorithm>
#include <span>

namespace minesweeper::store {

RawTable::RawTable(Database& database, std::string_view name) : database_(&database), name_(name) {
    Statement columns = database.query("SELECT name FROM pragma_table_info(?) ORDER BY cid", name);
    while (columns.next()) columns_.emplace_back(columns.bytes());
}

std::size_t RawTable::indexOf(std::string_view column) const {
    return static_cast<std::size_t>(std::ranges::find(columns_, column) - columns_.begin());
}

const Value& RawTable::get(const RawRow& row, std::string_view column) const {
    static const Value null;
    const std::size_t index = indexOf(column);
    return index < row.values.size() ? row.values[index] : null;
}

std::optional<std::int64_t> RawTable::integer(const RawRow& row, std::string_view column) const {
    const auto* const number = std::get_if<std::int64_t>(&get(row, column));
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

void RawTable::set(RawRow& row, std::string_view column, Value value) const {
    if (const std::size_t index = indexOf(column); index < row.values.size()) row.values[index] = std::move(value);
}

void RawTable::insert(const RawRow& row) {
    const std::size_t count = std::min(row.values.size(), columns_.size());
    std::string names;
    std::string blanks;
    for (const std::string& name : std::span(columns_).first(count)) {
        names += (names.empty() ? "" : ", ") + name;
        blanks += blanks.empty() ? "?" : ", ?";
    }
    Statement insertion =
        database_->query("INSERT OR IGNORE INTO " + name_ + " (" + names + ") VALUES (" + blanks + ")");
    for (const Value& value : std::span(row.values).first(count)) insertion.bindValue(value);
    insertion.next();
}

}  // namespace minesweeper::store
