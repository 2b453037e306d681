#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace minesweeper {

enum class Weight { Regular, Bold };

/// Knows where the system keeps its fonts.
class FontSearch {
public:
    FontSearch();

    /// Font files that may have `character`, the most fitting first.
    [[nodiscard]] std::vector<std::filesystem::path> candidatesFor(char32_t character, Weight weight) const;

private:
    std::shared_ptr<void> system_;
};

}  // namespace minesweeper
