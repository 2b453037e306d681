#include <string_view>

#include "engine/text.hpp"
#include "platform/shown_name.hpp"
#include "platform/system.hpp"

namespace minesweeper::platform {

// assets/web/page/files.js puts its copies below /picked/NUMBER/NUMBER/.
std::string shownNameOf(const std::filesystem::path& path) {
    const std::string whole = toText(path);
    std::string_view name = whole;
    if (skipPrefix("/picked/", name)) {
        for (int level = 0; level < 2; ++level) {
            (void)readWhile(decimalDigits, name);
            skipPrefix("/", name);
        }
    }
    return std::string(name);
}

}  // namespace minesweeper::platform
