#include <sys/mman.h>

#include <cstdio>

#include "platform/input_file.hpp"
#include "window/fonts/mapped_file.hpp"

namespace minesweeper::window {

MappedFile::MappedFile(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, error));
    if (error) return;
    const platform::FileHandle file = platform::openFile(path, platform::FileAccess::Read);
    if (!file) return;
    void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fileno(file.get()), 0);
    if (start == MAP_FAILED) return;
    start_ = start;
    size_ = size;
}

MappedFile::~MappedFile() {
    if (start_ != nullptr) munmap(start_, size_);
}

}  // namespace minesweeper::window
