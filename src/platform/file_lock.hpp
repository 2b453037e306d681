#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

namespace minesweeper {

/// An operating-system lock on one byte of a file. It ends with this object, or with the process however that ends.
class FileLock {
public:
    /// Null if someone else holds the byte. Where the file cannot be made, nobody can hold it, and this succeeds.
    [[nodiscard]] static std::unique_ptr<FileLock> acquire(const std::filesystem::path& file, std::int64_t byte);

    explicit FileLock(std::intptr_t handle) : handle_(handle) {}
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False if the file could not be made.
    [[nodiscard]] bool isHeld() const { return handle_ != -1; }

private:
    std::intptr_t handle_;
};

}  // namespace minesweeper
