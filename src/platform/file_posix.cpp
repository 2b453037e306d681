#include "platform/input_file.hpp"

namespace minesweeper::platform {

FileHandle openFile(const std::filesystem::path& path, FileAccess access) {
    return {std::fopen(path.c_str(), access == FileAccess::Read ? "rb" : "wb"), std::fclose};
}

FileHandle standardInput() {
    return {stdin, [](std::FILE*) { return 0; }};
}

}  // namespace minesweeper::platform
