#pragma once

#include <compare>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace minesweeper {

enum class FontWeight { Regular, Bold };

/// A file can be a collection of several faces, such as a Japanese and a Chinese one.
struct FontPlace {
    std::filesystem::path file;
    int face = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 in a defaulted comparison.
    friend auto operator<=>(const FontPlace&, const FontPlace&) = default;
};

/// Knows where the system keeps its fonts.
class FontSearch {
public:
    FontSearch();
    ~FontSearch();

    /// Fonts that may have `character`, the most fitting first. The `preferred` families come before all others.
    [[nodiscard]] std::vector<FontPlace> candidatesFor(char32_t character, FontWeight weight,
                                                       std::span<const std::string> preferred) const;
    /// Whether a font that has it is not here yet, but will come if it is asked for.
    [[nodiscard]] static bool canFetch(char32_t character);

private:
    struct Catalogue;
    std::unique_ptr<Catalogue> catalogue_;
};

}  // namespace minesweeper
