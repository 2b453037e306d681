#pragma once

#include <map>
#include <optional>

#include "store/sqlite/file_bytes.hpp"

namespace minesweeper::store {

/// Returns the path of a database's write-ahead log.
[[nodiscard]] inline std::filesystem::path walOf(std::filesystem::path database) { return database += "-wal"; }

/// Reads a database's write-ahead log without SQLite, which silently ignores a damaged one.
/// The format is in section 4 of sqlite.org/fileformat2.html.
class WalFile {
public:
    explicit WalFile(const std::filesystem::path& path);

    /// Whether it holds commits that cannot be reached. A last commit that was torn by a crash is not damage.
    [[nodiscard]] bool isDamaged() const { return isDamaged_; }
    /// The highest page number that it holds, or 0 if it holds no commit.
    [[nodiscard]] PageNumber lastPage() const { return committed_.empty() ? 0 : committed_.rbegin()->first; }
    /// Reads a page as it was last committed. Returns nothing if the log does not hold it.
    [[nodiscard]] std::optional<std::string> page(PageNumber number);

private:
    void readFrames(std::string_view header);

    FileBytes file_;
    std::uint32_t pageSize_ = 0;
    std::map<PageNumber, std::int64_t> committed_;  ///< Each page's offset.
    bool isDamaged_ = false;
};

}  // namespace minesweeper::store
