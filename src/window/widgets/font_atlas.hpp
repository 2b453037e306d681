#pragma once

#include <imgui.h>

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "window/fonts/font_library.hpp"

namespace minesweeper::window {

/// The size and weight of a text.
enum class TextStyle { Small, Body, Strong, Large, Title, Huge };

/// Builds ImGui's font texture. It holds little but the characters that were shown, which keeps it small in Chinese.
class FontAtlas {
public:
    explicit FontAtlas(FontLibrary& library) : library_(&library) {}

    /// Rebuilds the texture if the scale has changed or a glyph was missing. When the fonts change, all count as
    /// missing.
    void update(float scale);
    /// Whether the last frame asked for something that is not in the texture yet.
    [[nodiscard]] bool hasMissingGlyphs() const { return hasMissingGlyphs_; }

    /// Returns the font to draw `text` with, and notes the glyphs that the texture lacks.
    [[nodiscard]] ImFont& fontFor(TextStyle type, std::string_view text);

private:
    void addFont(TextStyle type, std::vector<std::vector<ImWchar>>& ranges);

    FontLibrary* library_;
    float scale_ = 0;
    int generation_ = 0;  ///< The library's counter when the texture was built.
    bool hasMissingGlyphs_ = true;
    std::map<TextStyle, std::set<char32_t>> asked_;
    std::map<TextStyle, ImFont*> fonts_;
};

}  // namespace minesweeper::window
