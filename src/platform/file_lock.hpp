#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

namespace minesweeper::platform {

/// An operating-system lock on one byte of a file. It ends with this object, or with the process however that ends.
class FileLock {
public:
    /// Tries to lock `byte` of `file`, and returns null if someone else holds it. If the file cannot be created, nobody
    /// can hold it, so this succeeds.
    [[nodiscard]] static std::unique_ptr<FileLock> acquire(const std::filesystem::path& file, std::int64_t byte);

    explicit FileLock(std::intptr_t handle) : handle_(handle) {}
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// Whether there is a real lock. There is none if the file could not be created.
    [[nodiscard]] bool isHeld() const { return handle_ != -1; }

private:
    std::intptr_t handle_;
};

}  // namespace minesweeper::platform
