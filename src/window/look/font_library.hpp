#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "window/look/font_search.hpp"
#include "window/look/mapped_file.hpp"
#include "window/system/sdl.hpp"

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
    /// Now, or once its font has been fetched.
    [[nodiscard]] bool canShow(char32_t character) {
        return FontSearch::canFetch(character) || fontFor(character, FontWeight::Regular) != nullptr;
    }
    /// A font has been added, so what had none is looked for again.
    void forgetChoices() { chosen_.clear(); }

private:
    [[nodiscard]] const LoadedFont* choose(char32_t character, FontWeight weight);
    [[nodiscard]] std::optional<LoadedFont> load(const FontPlace& place);

    FontSearch search_;
    std::map<std::filesystem::path, MappedFile> files_;
    std::map<FontPlace, std::optional<LoadedFont>> tried_;
    std::map<std::pair<char32_t, FontWeight>, const LoadedFont*> chosen_;
    std::map<FontWeight, std::vector<const LoadedFont*>> inUse_;
};

}  // namespace minesweeper
