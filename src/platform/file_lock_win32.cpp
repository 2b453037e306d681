#include <windows.h>

#include "platform/file_lock.hpp"

namespace minesweeper::platform {

std::unique_ptr<FileLock> FileLock::acquire(const std::filesystem::path& file, std::int64_t byte) {
    HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    auto lock = std::make_unique<FileLock>(reinterpret_cast<std::intptr_t>(handle));
    const bool isTaken = lock->isHeld() &&
                         !LockFile(handle, static_cast<DWORD>(byte), static_cast<DWORD>(byte >> 32), 1, 0) &&
                         GetLastError() == ERROR_LOCK_VIOLATION;
    return isTaken ? nullptr : std::move(lock);
}

FileLock::~FileLock() {
    if (isHeld()) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace minesweeper::platform
