#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace minesweeper::platform {

/// The size of the largest file that is read or written.
inline constexpr std::size_t maxFileMiB = 64;
/// Throws UserError if `bytes` is past that limit.
void checkFileSize(std::uintmax_t bytes);

/// An open C file that closes itself.
using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
enum class FileAccess { Read, Write };
/// Opens a file in binary mode. Returns null if that fails, with the cause in errno.
[[nodiscard]] FileHandle openFile(const std::filesystem::path& path, FileAccess access);
[[nodiscard]] FileHandle standardInput();

/// Reads a file, or standard input for "-". Throws UserError if it is missing, unreadable or past the size limit; the
/// caller adds the file's name to the message.
class InputFile {
public:
    explicit InputFile(const std::filesystem::path& path);

    /// Reads all remaining bytes.
    [[nodiscard]] std::string readAll();
    /// Reads the next line and converts it to UTF-8, or returns nothing at the end. It waits for no more than that
    /// line.
    [[nodiscard]] std::optional<std::string> readLine();
    /// Counts the size limit from here, so that a conversation over a pipe can go on for any length.
    void restartLimit() { counted_ = 0; }

private:
    /// Reads up to and including the first byte of a line break. Returns an empty string at the end of the file.
    [[nodiscard]] std::string readRawLine();
    void count(std::size_t bytes);
    [[nodiscard]] int nextByte();

    FileHandle file_;
    std::size_t counted_ = 0;
    bool atStart_ = true;
    bool afterCarriageReturn_ = false;
    std::string decoded_;  ///< A UTF-16 file is decoded whole, and read from here.
    std::size_t decodedAt_ = 0;
};

}  // namespace minesweeper::platform
