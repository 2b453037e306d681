#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "window/look/font_search.hpp"
#include "window/look/mapped_file.hpp"
#include "window/system/sdl.hpp"
#include "wording/languages/language.hpp"

namespace minesweeper {

/// One face of a file in memory, which both SDL2_ttf and ImGui can draw.
struct LoadedFont {
    std::string_view file;
    int face = 0;
    Owned<TTF_Font> handle;
};

/// Finds a font for each character, and loads only those that are needed. One that fails is passed over.
class FontLibrary {
public:
    /// Refuses when there is no font for plain letters.
    FontLibrary();

    /// Null if no font has it.
    [[nodiscard]] const LoadedFont* fontFor(char32_t character, FontWeight weight);
    /// Now, or once their font has been fetched.
    [[nodiscard]] bool canShow(std::string_view letters);
    /// Chinese and Japanese share characters but not their forms, so each takes them from its own fonts.
    void useFontsOf(Language language);
    /// A font has been added, so what had none is looked for again.
    void forgetChoices();
    /// Grows whenever a character may have got another font.
    [[nodiscard]] int edition() const { return edition_; }

private:
    [[nodiscard]] const LoadedFont* choose(char32_t character, FontWeight weight);
    [[nodiscard]] std::optional<LoadedFont> load(const FontPlace& place);

    Language language_ = englishLanguage;
    int edition_ = 0;
    FontSearch search_;
    std::map<std::filesystem::path, MappedFile> files_;
    std::map<FontPlace, std::optional<LoadedFont>> tried_;
    std::map<std::pair<char32_t, FontWeight>, const LoadedFont*> chosen_;
    std::map<FontWeight, std::vector<const LoadedFont*>> inUse_;
};

}  // namespace minesweeper
