#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "window/fonts/font_search.hpp"

namespace minesweeper::window {
namespace {

constexpr std::array<std::string_view, 7> likedFamilies{
    "Inter",           "DejaVu Sans",        "WenQuanYi Micro Hei", "Noto Sans", "Noto Sans CJK SC",
    "Liberation Sans", "Droid Sans Fallback"};

std::string_view textIn(FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text) : "";
}

int numberIn(FcPattern* font, const char* property, int otherwise = 0) {
    int number = otherwise;
    FcPatternGetInteger(font, property, 0, &number);
    return number;
}

/// The high half of an index names a variation of a variable font, and ImGui can draw only the default one.
bool isVariation(FcPattern* font) { return numberIn(font, FC_INDEX) > 0xFFFF; }

/// ImGui reads only plain outlines.
bool canDraw(FcPattern* font, char32_t character) {
    FcCharSet* characters = nullptr;
    FcBool isColoured = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &isColoured);
    const std::string_view format = textIn(font, FC_FONTFORMAT);
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) == FcTrue && isColoured == FcFalse &&
           (format == "TrueType" || format == "CFF") && !isVariation(font);
}

/// What speaks against a font. The first member in which two fonts differ decides.
struct Misfit {
    std::ptrdiff_t placeAmongPreferred = 0;
    std::ptrdiff_t placeAmongLiked = 0;
    bool hasForeignForms = false;
    bool isMonospace = false;
    bool mayHaveSerifs = false;
    int distanceInStyle = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 in a defaulted comparison.
    friend auto operator<=>(const Misfit&, const Misfit&) = default;
};

Misfit misfitOf(FcPattern* font, FontWeight weight, std::span<const std::string> preferred) {
    const std::string_view family = textIn(font, FC_FAMILY);
    const auto isNamed = [family](std::string_view part) { return family.find(part) != std::string_view::npos; };
    // The faces of a collection for East Asia all have the same characters. Only their names tell whose forms they
    // have.
    constexpr std::array otherRegions{" JP", " KR", " TC", " TW", " HK"};
    const auto isForRegion = [family](std::string_view region) { return family.ends_with(region); };
    const int wantedWeight = weight == FontWeight::Bold ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR;
    return {.placeAmongPreferred = std::ranges::find(preferred, family) - preferred.begin(),
            .placeAmongLiked = std::ranges::find(likedFamilies, family) - likedFamilies.begin(),
            .hasForeignForms = std::ranges::any_of(otherRegions, isForRegion),
            .isMonospace = numberIn(font, FC_SPACING) >= FC_MONO || isNamed("Mono"),
            .mayHaveSerifs = !isNamed("Sans"),
            .distanceInStyle = 10 * numberIn(font, FC_SLANT) +
                               20 * std::abs(numberIn(font, FC_WIDTH, FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL) +
                               std::abs(numberIn(font, FC_WEIGHT) - wantedWeight)};
}

}  // namespace

struct FontSearch::Catalogue {
    std::unique_ptr<FcConfig, void (*)(FcConfig*)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};

    [[nodiscard]] std::span<FcPattern* const> fonts() const {
        const FcFontSet* const all = config ? FcConfigGetFonts(config.get(), FcSetSystem) : nullptr;
        if (all == nullptr) return {};
        return {all->fonts, static_cast<std::size_t>(all->nfont)};
    }
};

FontSearch::FontSearch() : catalogue_(std::make_unique<Catalogue>()) {}

FontSearch::~FontSearch() = default;

bool FontSearch::canFetch(char32_t /*character*/) { return false; }

// Looking through the list takes a fraction of the time of FcFontMatch, which also answers when no font has the
// character.
std::vector<FontLocation> FontSearch::candidatesFor(char32_t character, FontWeight weight,
                                                    std::span<const std::string> preferred) const {
    std::vector<std::pair<Misfit, FontLocation>> ranked;
    for (FcPattern* const font : catalogue_->fonts()) {
        if (!canDraw(font, character)) continue;
        ranked.emplace_back(misfitOf(font, weight, preferred),
                            FontLocation{textIn(font, FC_FILE), numberIn(font, FC_INDEX)});
    }
    std::ranges::sort(ranked);
    std::vector<FontLocation> places;
    places.reserve(ranked.size());
    for (auto& [misfit, place] : ranked) places.push_back(std::move(place));
    return places;
}

}  // namespace minesweeper::window
