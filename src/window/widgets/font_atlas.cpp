#include "window/widgets/font_atlas.hpp"

#include <imgui_impl_sdlrenderer2.h>

#include <algorithm>
#include <cmath>

#include "engine/text.hpp"

namespace minesweeper::window {
namespace {

struct FontSpec {
    float size;  ///< Of the em, in units.
    FontWeight weight;
    /// Characters up to this are always loaded. Large letters are slow to paint and rare, so those styles stop at the
    /// digits.
    ImWchar lastAlways = '~';
};

FontSpec styleOf(TextStyle type) {
    switch (type) {
        case TextStyle::Small: return {13, FontWeight::Regular};
        case TextStyle::Strong: return {14.5F, FontWeight::Bold};
        case TextStyle::Large: return {17.5F, FontWeight::Bold, '?'};
        case TextStyle::Title: return {22.5F, FontWeight::Bold, '?'};
        case TextStyle::Huge: return {40, FontWeight::Bold, '9'};
        case TextStyle::Body: break;
    }
    return {15, FontWeight::Regular};
}

/// ImGui sizes a font by its line, which differs from font to font. This many lines make the same em in each.
float lineOverEm(const LoadedFont& font) {
    constexpr int probeSize = 200;
    TTF_SetFontSize(font.handle.get(), probeSize);
    return static_cast<float>(TTF_FontAscent(font.handle.get()) - TTF_FontDescent(font.handle.get())) / probeSize;
}

/// The characters that one font is to draw, as pairs of a first and a last.
struct FontRanges {
    const LoadedFont* font = nullptr;
    std::vector<ImWchar> ranges;
};

/// Groups the characters by their font. The first group has those that are always loaded.
std::vector<FontRanges> assignFonts(const std::set<char32_t>& asked, FontSpec style, FontLibrary& library) {
    std::vector<FontRanges> shares{{library.fontFor(U'A', style.weight), {' ', style.lastAlways}}};
    for (const char32_t character : asked) {
        const LoadedFont* const font = library.fontFor(character, style.weight);
        if (font == nullptr || character > IM_UNICODE_CODEPOINT_MAX) continue;
        auto share = std::ranges::find(shares, font, &FontRanges::font);
        if (share == shares.end()) share = shares.insert(share, {font, {}});
        share->ranges.insert(share->ranges.end(), 2, static_cast<ImWchar>(character));
    }
    return shares;
}

}  // namespace

void FontAtlas::update(float scale) {
    if (scale == scale_ && !hasMissingGlyphs_) {
        // New fonts come with a new language. One frame first finds its letters, which saves building twice.
        hasMissingGlyphs_ = generation_ != library_->generation();
        return;
    }
    scale_ = scale;
    generation_ = library_->generation();
    hasMissingGlyphs_ = false;

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    std::vector<std::vector<ImWchar>> ranges;  // ImGui points into these until the texture is built.
    for (const TextStyle type :
         {TextStyle::Body, TextStyle::Small, TextStyle::Strong, TextStyle::Large, TextStyle::Title, TextStyle::Huge})
        addFont(type, ranges);
    // ImGui copies a file that it does not own, once for each size. So it is told that it owns them only while adding.
    for (ImFontConfig& config : atlas.ConfigData) config.FontDataOwnedByAtlas = false;
    if (!atlas.Build()) throwUserError("error.no_font"_text);
    ImGui_ImplSDLRenderer2_DestroyFontsTexture();
    ImGui_ImplSDLRenderer2_CreateFontsTexture();
    SDL_SetTextureScaleMode(static_cast<SDL_Texture*>(atlas.TexID), SDL_ScaleModeNearest);
    atlas.ClearTexData();
}

void FontAtlas::addFont(TextStyle type, std::vector<std::vector<ImWchar>>& ranges) {
    const FontSpec style = styleOf(type);
    const std::vector<FontRanges> shares = assignFonts(asked_[type], style, *library_);
    for (const FontRanges& share : shares) {
        std::vector<ImWchar>& kept = ranges.emplace_back(share.ranges);
        kept.push_back(0);
        ImFontConfig config;
        config.FontNo = share.font->face;
        config.MergeMode = &share != &shares.front();
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.RasterizerMultiply = 1.15F;
        const std::string_view file = share.font->file;
        fonts_[type] = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
            const_cast<char*>(file.data()), static_cast<int>(file.size()),
            std::round(style.size * scale_ * lineOverEm(*share.font)), &config, kept.data());
    }
}

ImFont& FontAtlas::fontFor(TextStyle type, std::string_view text) {
    const char32_t lastAlways = styleOf(type).lastAlways;
    while (!text.empty()) {
        if (static_cast<unsigned char>(text.front()) <= lastAlways) {
            text.remove_prefix(1);
            continue;
        }
        const char32_t character = tryReadCodePoint(text).value_or(U'?');
        if (character > lastAlways && asked_[type].insert(character).second) hasMissingGlyphs_ = true;
    }
    return *fonts_.at(type);
}

}  // namespace minesweeper::window
