#include "platform/shown_name.hpp"
#include "platform/system.hpp"

namespace minesweeper::platform {

std::string shownNameOf(const std::filesystem::path& path) { return toText(path); }

}  // namespace minesweeper::platform
