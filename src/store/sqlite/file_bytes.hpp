#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace minesweeper::store {

/// Reads any part of a file, without loading all of it.
class FileBytes {
public:
    explicit FileBytes(const std::filesystem::path& path) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        if (error) return;
        size_ = static_cast<std::int64_t>(size);
        stream_.open(path, std::ios::binary);
    }

    [[nodiscard]] bool isOpen() const { return stream_.is_open(); }
    [[nodiscard]] std::int64_t size() const { return size_; }

    /// Reads `count` bytes, or fewer where the file ends or the disk fails.
    [[nodiscard]] std::string read(std::int64_t offset, std::size_t count) {
        std::string bytes(count, '\0');
        stream_.clear();
        stream_.seekg(offset);
        stream_.read(bytes.data(), static_cast<std::streamsize>(count));
        bytes.resize(static_cast<std::size_t>(stream_.gcount()));
        return bytes;
    }

private:
    std::ifstream stream_;
    std::int64_t size_ = 0;
};

/// Decodes a number of up to 8 bytes, high byte first.
[[nodiscard]] constexpr std::uint64_t bigEndian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

/// Decodes the big-endian number of 4 bytes at `offset`.
[[nodiscard]] constexpr std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    return static_cast<std::uint32_t>(bigEndian(bytes.substr(offset, 4)));
}

using PageNumber = std::uint32_t;  ///< From 1.

/// Whether SQLite allows pages of this size.
[[nodiscard]] constexpr bool isPageSize(std::uint64_t size) {
    return size >= 512 && size <= 65536 && (size & (size - 1)) == 0;
}

}  // namespace minesweeper::store
