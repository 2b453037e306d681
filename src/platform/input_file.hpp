#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace minesweeper {

inline constexpr std::size_t largestFileMiB = 64;
/// Refuses a size past that limit.
void checkFileSize(std::uintmax_t bytes);

/// Opens a file in binary mode; null if that fails, with the cause in errno.
using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
enum class FileAccess { Read, Write };
[[nodiscard]] FileHandle openFile(const std::filesystem::path& path, FileAccess access);
[[nodiscard]] FileHandle standardInput();

/// A file to read, or standard input for "-". It refuses one that is missing, unreadable or past the size limit; the
/// caller adds the file's name.
class InputFile {
public:
    explicit InputFile(const std::filesystem::path& path);

    /// All remaining bytes.
    [[nodiscard]] std::string readAll();
    /// The next line as UTF-8, in whatever encoding it was saved. It waits for no more than that line.
    [[nodiscard]] std::optional<std::string> readLine();
    /// Counts the size limit from here, so that a conversation over a pipe can go on for any length.
    void restartLimit() { counted_ = 0; }

private:
    /// Up to the first byte of a line break, and with it. Empty at the end of the file.
    [[nodiscard]] std::string bytesOfLine();
    void count(std::size_t bytes);
    [[nodiscard]] int nextByte();

    FileHandle file_;
    std::size_t counted_ = 0;
    bool atStart_ = true;
    bool afterCarriageReturn_ = false;
    std::string decoded_;  ///< A UTF-16 file is decoded whole, and read from here.
    std::size_t decodedAt_ = 0;
};

}  // namespace minesweeper
