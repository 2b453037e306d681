#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace minesweeper {

/// The labels around the cells of one diagram: letters or counting numbers along the top, and perhaps down the left.
class Labels {
public:
    /// Returns the labels if `text` is a line of three or more column labels. No top row of cells can be one, since
    /// the numbers of a fully open row cannot count upward.
    [[nodiscard]] static std::optional<Labels> alongTop(std::string_view text);

    /// Returns the number of columns.
    [[nodiscard]] std::size_t width() const { return width_; }
    /// Whether `text` belongs to the frame: the column labels again, or a line drawn between them and the cells.
    [[nodiscard]] bool isFrame(std::string_view text) const;
    /// Returns the next line without its row label, or unchanged if it does not start with the label that is due.
    [[nodiscard]] std::string_view skipRowLabel(std::string_view text);

private:
    explicit Labels(std::size_t width) : width_(width) {}

    std::size_t width_;
    std::optional<int> lastRowLabel_;
    bool hasBareRow_ = false;  ///< A row has come without a label, so none has one.
};

}  // namespace minesweeper
