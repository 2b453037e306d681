#include <fcntl.h>
#include <io.h>

#include "platform/input_file.hpp"

namespace minesweeper::platform {

FileHandle openFile(const std::filesystem::path& path, FileAccess access) {
    return {_wfopen(path.c_str(), access == FileAccess::Read ? L"rb" : L"wb"), std::fclose};
}

FileHandle standardInput() {
    _setmode(_fileno(stdin), _O_BINARY);
    return {stdin, [](std::FILE*) { return 0; }};
}

}  // namespace minesweeper::platform
