#pragma once

#include <imgui.h>

#include <array>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <vector>

#include "window/look/font_library.hpp"

namespace minesweeper {

enum class Type { Small, Body, Strong, Large, Title };

/// In a square of twice `radius`, what lies between `inner` and `outer` from the middle. So it is also a disc, or all
/// but a disc.
struct Ring {
    int radius = 0;
    int inner = 0;
    int outer = 0;
    bool operator<(const Ring& other) const {
        return std::tie(radius, inner, outer) < std::tie(other.radius, other.inner, other.outer);
    }
};

/// ImGui's font texture. It holds only the characters that have been shown, which keeps Chinese quick and small, and
/// the rings from which rounded corners are cut.
class Typefaces {
public:
    explicit Typefaces(FontLibrary& library) : library_(&library) {}

    /// Builds the texture again if the scale has changed or something was missed. Returns whether it did.
    bool update(float scale);
    /// Whether the last frame asked for something that is not in the texture yet.
    [[nodiscard]] bool hasMissed() const { return hasMissed_; }

    /// The font to draw `text` with.
    [[nodiscard]] ImFont& fontFor(Type type, std::string_view text);
    /// The top left and bottom right of a white ring in the texture.
    [[nodiscard]] std::array<ImVec2, 2> placeOf(Ring ring);

private:
    void addFont(Type type, std::vector<std::vector<ImWchar>>& ranges);
    void paintRings();

    FontLibrary* library_;
    float scale_ = 0;
    bool hasMissed_ = true;
    std::map<Type, std::set<char32_t>> beyondAscii_;
    std::map<Type, ImFont*> fonts_;
    std::map<Ring, int> rings_;  ///< The number of its place in the texture.
};

}  // namespace minesweeper
