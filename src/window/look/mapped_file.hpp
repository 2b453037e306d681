#pragma once

#include <filesystem>
#include <string_view>

namespace minesweeper {

/// A file's bytes, of which only those that are read take memory. Of a Chinese font of 5 MB, that is a small part.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    /// Empty if it cannot be read.
    [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(start_), size_}; }

private:
    void* start_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace minesweeper
