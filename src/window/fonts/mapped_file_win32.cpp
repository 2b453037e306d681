#include "platform/win32.hpp"
#include "window/fonts/mapped_file.hpp"

namespace minesweeper::window {

MappedFile::MappedFile(const std::filesystem::path& path) {
    const platform::OwnedHandle file =
        platform::ownHandle(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                        OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
    LARGE_INTEGER size{};
    if (!file || !GetFileSizeEx(file.get(), &size)) return;
    // The view outlives both handles.
    const platform::OwnedHandle mapping =
        platform::ownHandle(CreateFileMappingW(file.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    if (mapping) start_ = MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0);
    if (start_ != nullptr) size_ = static_cast<std::size_t>(size.QuadPart);
}

MappedFile::~MappedFile() {
    if (start_ != nullptr) UnmapViewOfFile(start_);
}

}  // namespace minesweeper::window
