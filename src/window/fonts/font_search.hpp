#pragma once

#include <compare>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace minesweeper::window {

enum class FontWeight { Regular, Bold };

/// A font file and the index of a face in it. One file can hold several, such as a Japanese and a Chinese one.
struct FontLocation {
    std::filesystem::path file;
    int face = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the 0 in a defaulted comparison.
    friend auto operator<=>(const FontLocation&, const FontLocation&) = default;
};

/// Searches the fonts that the system has installed.
class FontSearch {
public:
    FontSearch();
    ~FontSearch();

    /// Lists the fonts that may have `character`, the best first. The `preferred` families come before all others.
    [[nodiscard]] std::vector<FontLocation> candidatesFor(char32_t character, FontWeight weight,
                                                          std::span<const std::string> preferred) const;
    /// Whether a font with `character` can still be downloaded, which happens only in a browser.
    [[nodiscard]] static bool canFetch(char32_t character);

private:
    struct Catalogue;
    std::unique_ptr<Catalogue> catalogue_;
};

}  // namespace minesweeper::window
