#include "console/keyboard_layouts.hpp"

#include <array>
#include <string_view>

namespace minesweeper::console {
namespace {

/// Letters, and the US keys in the same places.
struct LayoutLetters {
    std::u32string_view lower;
    std::u32string_view upper;
    std::string_view keys;
};

constexpr std::array<LayoutLetters, 3> layoutLetters{{
    // Russian.
    {U"ёйцукенгшщзхъфывапролджэячсмитьбю", U"ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."},
    // What Ukrainian and Belarusian add.
    {U"іїєґў", U"ІЇЄҐЎ", R"(s]'\o)"},
    // Greek. Both sigmas have one capital, which goes to the first.
    {U"ερτυθιοπασδφγηξκλζχψωβνμς", U"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜΣ", "ertyuiopasdfghjklzxcvbnmw"},
}};

}  // namespace

std::optional<view::Key> keyThatTypes(char32_t letter) {
    for (const LayoutLetters& layout : layoutLetters) {
        for (const std::u32string_view letters : {layout.lower, layout.upper}) {
            const std::size_t index = letters.find(letter);
            if (index != std::u32string_view::npos) return view::keyFor(layout.keys.at(index));
        }
    }
    return std::nullopt;
}

}  // namespace minesweeper::console
