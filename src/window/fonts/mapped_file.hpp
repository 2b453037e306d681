#pragma once

#include <filesystem>
#include <string_view>

namespace minesweeper::window {

/// A read-only, memory-mapped file. Only the pages that are read take memory, which matters for large fonts.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    /// Returns the contents, which are empty if the file cannot be read.
    [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }

private:
    void* start_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace minesweeper::window
