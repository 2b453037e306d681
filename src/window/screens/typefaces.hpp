#pragma once

#include <imgui.h>

#include <array>
#include <map>
#include <set>
#include <string_view>

#include "window/look/font_library.hpp"

namespace minesweeper {

enum class Type { Small, Body, Strong, Large, Title };

/// ImGui's font texture. It holds only the characters that have been shown, which keeps Chinese quick and small, and
/// the discs from which rounded corners are cut.
class Typefaces {
public:
    explicit Typefaces(FontLibrary& library) : library_(&library) {}

    /// Builds the texture again if the scale has changed or something was missed. Returns whether it did.
    bool update(float scale);
    /// Whether the last frame asked for something that is not in the texture yet.
    [[nodiscard]] bool hasMissed() const { return hasMissed_; }

    /// The font to draw `text` with.
    [[nodiscard]] ImFont& fontFor(Type type, std::string_view text);
    /// The top left and bottom right of a white disc in the texture.
    [[nodiscard]] std::array<ImVec2, 2> disc(int radius);

private:
    void addFont(Type type, std::vector<std::vector<ImWchar>>& ranges);
    void paintDiscs();

    static constexpr std::size_t typeCount = 5;
    FontLibrary* library_;
    float scale_ = 0;
    bool hasMissed_ = true;
    std::array<std::set<char32_t>, typeCount> beyondAscii_;
    std::array<ImFont*, typeCount> fonts_{};
    std::map<int, int> discs_;  ///< By radius, the number of its place in the texture.
};

}  // namespace minesweeper
