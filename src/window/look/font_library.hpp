#pragma once

#include <map>
#include <memory>
#include <string>

#include "window/look/font_search.hpp"
#include "window/system/sdl.hpp"

namespace minesweeper {

/// A font file in memory, once, for both SDL2_ttf and ImGui.
struct FontFile {
    std::string bytes;
    Owned<TTF_Font> font;
};

/// Finds a font for each character, and loads only those that are needed.
class FontLibrary {
public:
    /// Refuses when there is no font for plain letters.
    FontLibrary();

    /// Null if no font has it.
    [[nodiscard]] const FontFile* fontFor(char32_t character, FontWeight weight);

private:
    [[nodiscard]] const FontFile* load(const std::filesystem::path& path);

    FontSearch search_;
    std::map<std::filesystem::path, FontFile> files_;
    std::map<std::pair<char32_t, FontWeight>, const FontFile*> chosen_;
    std::map<FontWeight, std::vector<const FontFile*>> inUse_;
};

}  // namespace minesweeper
