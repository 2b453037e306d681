#include "platform/web_page.hpp"
#include "window/fonts/font_search.hpp"

namespace minesweeper::window {

struct FontSearch::Catalogue {};

FontSearch::FontSearch() = default;

FontSearch::~FontSearch() = default;

// The page fetches a font that it lacks, and says when that has come.
std::vector<FontLocation> FontSearch::candidatesFor(char32_t character, FontWeight weight,
                                                    std::span<const std::string> preferred) const {
    const emscripten::val families = emscripten::val::array(preferred.begin(), preferred.end());
    const auto file = platform::pageService("fonts").call<std::string>("fileFor", static_cast<int>(character),
                                                                       weight == FontWeight::Bold, families);
    if (file.empty()) return {};
    return {{file}};
}

bool FontSearch::canFetch(char32_t character) {
    return platform::pageService("fonts").call<bool>("canFetch", static_cast<int>(character));
}

}  // namespace minesweeper::window
