#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "platform/file_lock.hpp"

namespace minesweeper::platform {

std::unique_ptr<FileLock> FileLock::acquire(const std::filesystem::path& file, std::int64_t byte) {
#ifdef F_OFD_SETLK
    constexpr int command = F_OFD_SETLK;  // Unlike F_SETLK, it survives closing the file elsewhere in the process.
#else
    constexpr int command = F_SETLK;
#endif
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    auto lock = std::make_unique<FileLock>(descriptor);
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_start = byte;
    range.l_len = 1;
    const bool isTaken =
        lock->isHeld() && fcntl(descriptor, command, &range) != 0 && (errno == EAGAIN || errno == EACCES);
    return isTaken ? nullptr : std::move(lock);
}

FileLock::~FileLock() {
    if (isHeld()) close(static_cast<int>(handle_));
}

}  // namespace minesweeper::platform
