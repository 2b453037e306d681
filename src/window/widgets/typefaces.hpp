#pragma once

#include <imgui.h>

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "window/look/font_library.hpp"

namespace minesweeper {

/// The size and weight of a text.
enum class Type { Small, Body, Strong, Large, Title };

/// Builds ImGui's font texture. It holds little but the characters that were shown, which keeps it small in Chinese.
class Typefaces {
public:
    explicit Typefaces(FontLibrary& library) : library_(&library) {}

    /// Rebuilds the texture if the scale or the fonts have changed, or a glyph was missing.
    void update(float scale);
    /// Whether the last frame asked for something that is not in the texture yet.
    [[nodiscard]] bool hasMissed() const { return hasMissed_; }

    /// Returns the font to draw `text` with, and notes the glyphs that the texture lacks.
    [[nodiscard]] ImFont& fontFor(Type type, std::string_view text);

private:
    void addFont(Type type, std::vector<std::vector<ImWchar>>& ranges);

    FontLibrary* library_;
    float scale_ = 0;
    int edition_ = 0;  ///< The library's counter when the texture was built.
    bool hasMissed_ = true;
    std::map<Type, std::set<char32_t>> asked_;
    std::map<Type, ImFont*> fonts_;
};

}  // namespace minesweeper
