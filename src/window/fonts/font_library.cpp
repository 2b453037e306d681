#include "window/fonts/font_library.hpp"

#include <algorithm>
#include <limits>

#include "engine/text.hpp"
#include "window/fonts/font_tables.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::window {
namespace {

bool hasGlyph(const LoadedFont& font, char32_t character) {
    return TTF_GlyphIsProvided32(font.handle.get(), character) != 0;
}

SdlPtr<TTF_Font> openFace(std::string_view file, int face) {
    constexpr int closesStream = 1;
    constexpr int anySize = 16;
    SDL_RWops* const stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    return SdlPtr<TTF_Font>(TTF_OpenFontIndexRW(stream, closesStream, anySize, face));
}

}  // namespace

FontLibrary::FontLibrary() {
    if (fontFor(U'A', FontWeight::Regular) == nullptr || fontFor(U'A', FontWeight::Bold) == nullptr)
        throwUserError("error.no_font"_text);
}

const LoadedFont* FontLibrary::fontFor(char32_t character, FontWeight weight) {
    const auto [chosen, isNew] = chosen_.try_emplace({character, weight}, nullptr);
    if (isNew) chosen->second = choose(character, weight);
    return chosen->second;
}

bool FontLibrary::canShow(std::string_view letters) {
    return std::ranges::all_of(decodeUtf8(letters), [this](char32_t letter) {
        return FontSearch::canFetch(letter) || fontFor(letter, FontWeight::Regular) != nullptr;
    });
}

void FontLibrary::useFontsOf(wording::Language language) {
    if (language == language_) return;
    language_ = language;
    clearCache();
}

void FontLibrary::clearCache() {
    ++generation_;
    chosen_.clear();
    inUse_.clear();
    // A font in use is tried first, so those of the language must come into use before any other.
    for (const char32_t letter : U'A' + decodeUtf8(wording::languageInfo(language_).letters)) {
        for (const FontWeight weight : {FontWeight::Regular, FontWeight::Bold}) (void)fontFor(letter, weight);
    }
}

const LoadedFont* FontLibrary::choose(char32_t character, FontWeight weight) {
    for (const LoadedFont* const font : inUse_[weight]) {
        if (hasGlyph(*font, character)) return font;
    }
    std::span<const std::string> preferred;
    if (wording::isWide(character)) preferred = wording::languageInfo(language_).fonts;
    for (const FontLocation& place : search_.candidatesFor(character, weight, preferred)) {
        if (!tried_.contains(place)) tried_.emplace(place, load(place));
        const std::optional<LoadedFont>& font = tried_.at(place);
        if (!font || !hasGlyph(*font, character)) continue;
        inUse_[weight].push_back(&*font);
        return &*font;
    }
    return nullptr;
}

std::optional<LoadedFont> FontLibrary::load(const FontLocation& place) {
    const std::string_view file = files_.try_emplace(place.file, place.file).first->second.bytes();
    if (file.size() > std::numeric_limits<int>::max() || !imGuiCanRead(file, place.face)) return std::nullopt;
    SdlPtr<TTF_Font> handle = openFace(file, place.face);
    if (!handle) return std::nullopt;
    return LoadedFont{file, place.face, std::move(handle)};
}

}  // namespace minesweeper::window
