#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "window/look/font_search.hpp"

namespace minesweeper {
namespace {

constexpr std::array<std::string_view, 7> likedFamilies{
    "Inter",           "DejaVu Sans",        "WenQuanYi Micro Hei", "Noto Sans", "Noto Sans CJK SC",
    "Liberation Sans", "Droid Sans Fallback"};

std::string_view textIn(FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text) : "";
}

int numberIn(FcPattern* font, const char* property) {
    int number = 0;
    FcPatternGetInteger(font, property, 0, &number);
    return number;
}

/// ImGui reads only plain outlines, and takes the first face of a file.
bool canDraw(FcPattern* font, char32_t character) {
    FcCharSet* characters = nullptr;
    FcBool isColoured = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &isColoured);
    const std::string_view format = textIn(font, FC_FONTFORMAT);
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) == FcTrue && isColoured == FcFalse &&
           (format == "TrueType" || format == "CFF") && numberIn(font, FC_INDEX) == 0;
}

/// Lower is better.
int misfitOf(FcPattern* font, FontWeight weight) {
    const auto family =
        static_cast<int>(std::ranges::find(likedFamilies, textIn(font, FC_FAMILY)) - likedFamilies.begin());
    const int wantedWeight = weight == FontWeight::Bold ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR;
    return 10'000 * family + 10 * numberIn(font, FC_SLANT) + 20 * std::abs(numberIn(font, FC_WIDTH) - FC_WIDTH_NORMAL) +
           std::abs(numberIn(font, FC_WEIGHT) - wantedWeight);
}

}  // namespace

FontSearch::FontSearch()
    : system_(FcInitLoadConfigAndFonts(), [](FcConfig* config) {
          if (config != nullptr) FcConfigDestroy(config);
      }) {}

// Looking through the list takes a fraction of the time of FcFontMatch, which also answers when no font has the
// character.
std::vector<std::filesystem::path> FontSearch::candidatesFor(char32_t character, FontWeight weight) const {
    const FcFontSet* const all =
        system_ ? FcConfigGetFonts(static_cast<FcConfig*>(system_.get()), FcSetSystem) : nullptr;
    std::vector<std::pair<int, std::string_view>> ranked;
    for (int index = 0; all != nullptr && index < all->nfont; ++index) {
        FcPattern* const font = all->fonts[index];
        if (canDraw(font, character)) ranked.emplace_back(misfitOf(font, weight), textIn(font, FC_FILE));
    }
    std::ranges::sort(ranked);
    std::vector<std::filesystem::path> files;
    files.reserve(ranked.size());
    for (const auto& [misfit, file] : ranked) files.emplace_back(file);
    return files;
}

}  // namespace minesweeper
