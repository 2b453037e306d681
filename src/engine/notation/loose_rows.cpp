#include "engine/notation/loose_rows.hpp"

namespace minesweeper {
namespace {

Diagram diagramOfRows(std::span<const PostedLine> rows) {
    Diagram diagram{.line = rows.front().number};
    const std::size_t width = rows.front().cells.size();
    for (const PostedLine& row : rows) {
        if (row.cells.size() != width) refuseAt(row.number, say("error.row_length"_text, row.cells.size(), width));
        if (row.hasScreenMine) diagram.source = Diagram::Source::Screen;
        diagram.rows.push_back({row.cells, row.number});
    }
    return diagram;
}

Diagram withFirstRow(Diagram diagram, const PostedLine& row) {
    diagram.line = row.number;
    diagram.rows.insert(diagram.rows.begin(), {row.cells, row.number});
    return diagram;
}

}  // namespace

void LooseRows::add(PostedLine line) {
    if (isEmpty() && !bareNumbersIn(line).empty()) {
        numbers_ = std::move(line);
        return;
    }
    if (line.cells.size() > longestSide || rows_.size() == longestSide) {
        refuseAt(line.number, say("error.too_large"_text, longestSide));
    }
    rows_.push_back(std::move(line));
}

const PostedLine* LooseRows::onlyLine() const {
    if (numbers_ && rows_.empty()) return &*numbers_;
    if (!numbers_ && rows_.size() == 1) return &rows_.front();
    return nullptr;
}

bool LooseRows::fillsItsSides() const {
    return numbers_ && !rows_.empty() && bareNumbersIn(*numbers_).size() == 2 && numbersFitAsHeader();
}

Diagram LooseRows::toDiagram() const {
    if (rows_.empty()) return diagramOfRows({&numbers_.value(), 1});
    Diagram diagram = diagramOfRows(rows_);
    if (!numbers_) return diagram;

    const std::vector<int> numbers = bareNumbersIn(*numbers_);
    if (numbers_->isRow() && std::ssize(numbers_->cells) == grid().width) {
        Diagram taller = withFirstRow(diagram, *numbers_);
        if (!numbersFitAsHeader()) return taller;
        if (isSoundBoard(taller)) refuseAt(numbers_->number, say("error.numbers_or_row"_text, numbers_->text));
    }
    // Boards are often numbered, and a board needs no header.
    const bool standsApart = rows_.front().number > numbers_->number + 1;
    if (standsApart && isSoundBoard(diagram)) return diagram;

    diagram.line = numbers_->number;
    if (numbers.size() == 1) {
        diagram.header = located("error.at_line"_text, diagram.line,
                                 [&] { return checkedDifficulty(grid().width, grid().height, numbers.front()); });
    } else if (!numbersFitAsHeader()) {
        refuseAt(diagram.line, say("error.sides_do_not_fit"_text, numbers_->text, grid().width, grid().height));
    }
    return diagram;
}

Grid LooseRows::grid() const { return {static_cast<int>(rows_.front().cells.size()), static_cast<int>(rows_.size())}; }

bool LooseRows::numbersFitAsHeader() const {
    const std::vector<int> numbers = bareNumbersIn(numbers_.value());
    if (numbers.size() == 1) {
        return !numbers_->text.starts_with('0') && numbers.front() < grid().cellCount();
    }
    return grid() == Grid{numbers[0], numbers[1]} || grid() == Grid{numbers[1], numbers[0]};
}

}  // namespace minesweeper
