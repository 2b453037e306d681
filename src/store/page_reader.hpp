#pragma once

#include <set>
#include <variant>
#include <vector>

#include "store/wal_file.hpp"

namespace minesweeper {

struct RawBlob {
    std::string bytes;
};
using RawValue = std::variant<std::monostate, std::int64_t, double, std::string, RawBlob>;

/// A row of a table, or an entry of an index, with no word on which.
struct RawRow {
    std::optional<std::int64_t> rowid;  ///< None in an index or a table WITHOUT ROWID.
    std::vector<RawValue> values;       ///< A column that stands for the rowid is null here.
};

struct RowPlace {
    PageNumber page = 0;
    std::size_t offset = 0;
};

/// Reads the rows of an SQLite file page by page, by sqlite.org/fileformat2.html. SQLite reaches a row only through the
/// header, the schema and the pages above it, and its own recovery extension is not in the library that systems ship.
/// The file is never changed, and any bytes are safe to read.
class PageReader {
public:
    /// Refuses a file that cannot be opened.
    explicit PageReader(const std::filesystem::path& file);

    /// PRAGMA user_version; nothing if the header is ruined.
    [[nodiscard]] std::optional<std::int32_t> userVersion() const { return userVersion_; }
    [[nodiscard]] PageNumber pageCount() const { return pageCount_; }
    /// None on a page that is free, ruined, or of a kind that holds no rows.
    [[nodiscard]] std::vector<RowPlace> placesOn(PageNumber number);
    /// Nothing if a part of the row is ruined or missing.
    [[nodiscard]] std::optional<RawRow> rowAt(RowPlace place);

private:
    [[nodiscard]] std::string load(PageNumber number);
    /// Valid until the next call.
    [[nodiscard]] std::string_view page(PageNumber number);
    void findFreePages(PageNumber firstTrunk, PageNumber pagesInHeader);
    [[nodiscard]] RawRow readRow(RowPlace place);
    void appendOverflow(std::string& payload, PageNumber first, std::uint64_t wholeSize);

    FileBytes file_;
    WalFile wal_;
    std::size_t pageSize_ = 4096;  ///< SQLite's default, for when the header is ruined.
    PageNumber pageCount_ = 0;
    std::optional<std::int32_t> userVersion_;
    std::set<PageNumber> freePages_;
    PageNumber cachedNumber_ = 0;
    std::string cachedPage_;
};

}  // namespace minesweeper
