#pragma once

#include <set>
#include <vector>

#include "store/sqlite/value.hpp"
#include "store/sqlite/wal_file.hpp"

namespace minesweeper::store {

/// A row of some table, or an entry of some index. The page does not say which.
struct RawRow {
    std::optional<std::int64_t> rowid;  ///< None in an index or a table WITHOUT ROWID.
    std::vector<Value> values;          ///< A column that stands for the rowid is null here.
};

/// Where in the file a row starts.
struct RowLocation {
    PageNumber page = 0;
    std::size_t offset = 0;
};

/// Reads the rows of an SQLite file page by page, by sqlite.org/fileformat2.html. SQLite reaches a row only through the
/// header, the schema and the pages above it, and its own recovery extension is not in the library that systems ship.
/// The file is never changed, and any bytes are safe to read.
class PageReader {
public:
    /// Throws StoreError if the file cannot be opened.
    explicit PageReader(const std::filesystem::path& file);

    /// PRAGMA user_version; nothing if the header is corrupt.
    [[nodiscard]] std::optional<std::int32_t> userVersion() const { return userVersion_; }
    [[nodiscard]] PageNumber pageCount() const { return pageCount_; }
    /// Lists where the rows of a page start. Empty if it is free, corrupt, or of a kind that holds no rows.
    [[nodiscard]] std::vector<RowLocation> locateRowsOn(PageNumber number);
    /// Reads a row. Returns nothing if a part of it is corrupt or missing.
    [[nodiscard]] std::optional<RawRow> rowAt(RowLocation place);

private:
    [[nodiscard]] std::string load(PageNumber number);
    /// Returns a page's bytes, which are valid until the next call.
    [[nodiscard]] std::string_view page(PageNumber number);
    void findFreePages(PageNumber firstTrunk, PageNumber pagesInHeader);
    [[nodiscard]] RawRow readRow(RowLocation place);
    void appendOverflow(std::string& payload, PageNumber first, std::uint64_t wholeSize);

    FileBytes file_;
    WalFile wal_;
    std::size_t pageSize_ = 4096;  ///< SQLite's default, for when the header is corrupt.
    PageNumber pageCount_ = 0;
    std::optional<std::int32_t> userVersion_;
    std::set<PageNumber> freePages_;
    PageNumber cachedNumber_ = 0;
    std::string cachedPage_;
};

}  // namespace minesweeper::store
