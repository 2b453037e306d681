#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace minesweeper {

enum class FontWeight { Regular, Bold };

/// Knows where the system keeps its fonts.
class FontSearch {
public:
    FontSearch();

    /// Font files that may have `character`, the most fitting first.
    [[nodiscard]] std::vector<std::filesystem::path> candidatesFor(char32_t character, FontWeight weight) const;

private:
    std::shared_ptr<void> system_;
};

}  // namespace minesweeper
