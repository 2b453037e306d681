#pragma once

#include <imgui.h>

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "window/look/font_library.hpp"

namespace minesweeper {

enum class Type { Small, Body, Strong, Large, Title };

/// ImGui's font texture. It holds little but the characters that have been shown, which keeps Chinese quick and small.
class Typefaces {
public:
    explicit Typefaces(FontLibrary& library) : library_(&library) {}

    /// Builds the texture again if the scale or the fonts have changed, or something was missed. Returns whether it
    /// did.
    bool update(float scale);
    /// Whether the last frame asked for something that is not in the texture yet.
    [[nodiscard]] bool hasMissed() const { return hasMissed_; }

    /// The font to draw `text` with.
    [[nodiscard]] ImFont& fontFor(Type type, std::string_view text);

private:
    void addFont(Type type, std::vector<std::vector<ImWchar>>& ranges);

    FontLibrary* library_;
    float scale_ = 0;
    int edition_ = 0;  ///< Of the library.
    bool hasMissed_ = true;
    std::map<Type, std::set<char32_t>> asked_;
    std::map<Type, ImFont*> fonts_;
};

}  // namespace minesweeper
