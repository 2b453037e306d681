#pragma once

#include <map>
#include <optional>

#include "store/file_bytes.hpp"

namespace minesweeper {

[[nodiscard]] inline std::filesystem::path walOf(std::filesystem::path database) { return database += "-wal"; }

/// A database's write-ahead log, read without SQLite, which passes over a damaged one in silence.
/// The format is in section 4 of sqlite.org/fileformat2.html.
class WalFile {
public:
    explicit WalFile(const std::filesystem::path& path);

    /// Whether it holds commits that cannot be reached. A last commit that was torn by a crash is no damage.
    [[nodiscard]] bool isDamaged() const { return isDamaged_; }
    /// 0 if it holds no commit.
    [[nodiscard]] PageNumber lastPage() const { return committed_.empty() ? 0 : committed_.rbegin()->first; }
    /// As last committed; nothing if the log does not hold that page.
    [[nodiscard]] std::optional<std::string> page(PageNumber number);

private:
    void readFrames(std::string_view header);

    FileBytes file_;
    std::uint32_t pageSize_ = 0;
    std::map<PageNumber, std::int64_t> committed_;  ///< Each page's offset.
    bool isDamaged_ = false;
};

}  // namespace minesweeper
