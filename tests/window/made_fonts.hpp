#pragma once

#include <string>
#include <vector>

#include "support/namespaces.hpp"

namespace minesweeper {

/// The least that makes a font. Each character but the space is the same box, so one with no space is monospace.
struct MadeFace {
    enum class Outlines { TrueType, Cff2 };

    std::string family;
    std::u16string characters;  ///< In rising order.
    int advance = 1000;         ///< In thousandths of the em, by which a test can tell faces apart.
    Outlines outlines = Outlines::TrueType;
};

/// A font file, or a collection if there are several faces.
[[nodiscard]] std::string fontFileOf(const std::vector<MadeFace>& faces);

}  // namespace minesweeper
