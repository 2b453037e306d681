#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "window/fonts/font_search.hpp"
#include "window/fonts/mapped_file.hpp"
#include "window/system/sdl.hpp"
#include "wording/languages/language.hpp"

namespace minesweeper::window {

/// One face of a file in memory, which both SDL2_ttf and ImGui can draw.
struct LoadedFont {
    std::string_view file;
    int face = 0;
    SdlPtr<TTF_Font> handle;
};

/// Finds a font for each character, and loads only those that are needed. A font that fails to load is skipped.
class FontLibrary {
public:
    /// Throws UserError if there is no font for Latin letters.
    FontLibrary();

    /// Returns a font that has `character`, or null.
    [[nodiscard]] const LoadedFont* fontFor(char32_t character, FontWeight weight);
    /// Whether there is a font for each of `letters`, now or once it has been fetched.
    [[nodiscard]] bool canShow(std::string_view letters);
    /// Prefers the fonts of `language`. Chinese and Japanese share characters but draw them differently.
    void useFontsOf(wording::Language language);
    /// Forgets which font each character got. Call it after a font has been added.
    void clearCache();
    /// Returns a counter that grows whenever a character may have got another font.
    [[nodiscard]] int generation() const { return generation_; }

private:
    [[nodiscard]] const LoadedFont* choose(char32_t character, FontWeight weight);
    [[nodiscard]] std::optional<LoadedFont> load(const FontLocation& place);

    wording::Language language_ = wording::englishLanguage;
    int generation_ = 0;
    FontSearch search_;
    std::map<std::filesystem::path, MappedFile> files_;
    std::map<FontLocation, std::optional<LoadedFont>> tried_;
    std::map<std::pair<char32_t, FontWeight>, const LoadedFont*> chosen_;
    std::map<FontWeight, std::vector<const LoadedFont*>> inUse_;
};

}  // namespace minesweeper::window
