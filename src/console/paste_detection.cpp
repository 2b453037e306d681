#include "console/paste_detection.hpp"

namespace minesweeper::console {

bool looksPasted(std::u32string_view burst) {
    if (burst.find(U'\x1B') != std::u32string_view::npos) return false;
    int runs = 0;
    char32_t last = 0;
    bool hasSecondLine = false;
    for (const char32_t character : burst) {
        if (character == last) continue;
        ++runs;
        if (runs >= 3 && (last == U'\r' || last == U'\n')) hasSecondLine = true;
        last = character;
    }
    constexpr std::size_t mostRepeats = 100;
    return runs >= 4 || hasSecondLine || burst.size() > mostRepeats;
}

}  // namespace minesweeper::console
