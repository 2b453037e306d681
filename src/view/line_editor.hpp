#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "view/key.hpp"

namespace minesweeper::view {

/// Edits a field's text, for a front end that has no editor of its own.
class LineEditor {
public:
    /// With no caret, the whole text is selected.
    LineEditor(std::string_view text, std::optional<int> caret);

    /// Returns whether `press` is a key that edits. At either end, an arrow that leads out is not.
    bool press(KeyPress press);
    /// Only the first line of `text`, and only as much as a field holds.
    void insert(std::string_view text);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] int caret() const { return static_cast<int>(caret_); }

private:
    void eraseSelection();

    std::u32string text_;
    std::size_t caret_;
    bool isSelected_;
};

}  // namespace minesweeper::view
