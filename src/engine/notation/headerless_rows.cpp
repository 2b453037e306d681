#include "engine/notation/headerless_rows.hpp"

namespace minesweeper {
namespace {

Diagram diagramOfRows(std::span<const ScannedLine> rows) {
    Diagram diagram{.line = rows.front().number};
    const std::size_t width = rows.front().cells.size();
    for (const ScannedLine& row : rows) {
        if (row.cells.size() != width)
            throwAtLine(row.number, makeMessage("error.row_length"_text, row.cells.size(), width));
        if (row.hasScreenMine) diagram.source = Diagram::Source::Screen;
        diagram.rows.push_back(row.toRow());
    }
    return diagram;
}

Diagram withFirstRow(Diagram diagram, const ScannedLine& row) {
    diagram.line = row.number;
    diagram.rows.insert(diagram.rows.begin(), row.toRow());
    return diagram;
}

}  // namespace

void HeaderlessRows::add(ScannedLine line) {
    if (isEmpty() && !bareNumbersIn(line).empty()) {
        numbers_ = std::move(line);
        return;
    }
    if (line.cells.size() > maxBoardSide || rows_.size() == maxBoardSide) {
        throwAtLine(line.number, makeMessage("error.too_large"_text, maxBoardSide));
    }
    rows_.push_back(std::move(line));
}

const ScannedLine* HeaderlessRows::onlyLine() const {
    if (numbers_ && rows_.empty()) return &*numbers_;
    if (!numbers_ && rows_.size() == 1) return &rows_.front();
    return nullptr;
}

bool HeaderlessRows::matchesDeclaredSize() const {
    return numbers_ && !rows_.empty() && bareNumbersIn(*numbers_).size() == 2 && numbersFitAsHeader();
}

Diagram HeaderlessRows::toDiagram() const {
    if (rows_.empty()) return diagramOfRows({&numbers_.value(), 1});
    Diagram diagram = diagramOfRows(rows_);
    if (!numbers_) return diagram;

    const std::vector<int> numbers = bareNumbersIn(*numbers_);
    if (numbers_->isRow() && std::ssize(numbers_->cells) == grid().width) {
        Diagram taller = withFirstRow(diagram, *numbers_);
        if (!numbersFitAsHeader()) return taller;
        if (isValidBoard(taller))
            throwAtLine(numbers_->number, makeMessage("error.numbers_or_row"_text, numbers_->text));
    }
    // Boards are often numbered, and a board needs no header.
    const bool standsApart = rows_.front().number > numbers_->number + 1;
    if (standsApart && isValidBoard(diagram)) return diagram;

    diagram.line = numbers_->number;
    if (numbers.size() == 1) {
        diagram.header = withErrorLocation("error.at_line"_text, diagram.line, [&] {
            return checkedDifficulty(grid().width, grid().height, numbers.front());
        });
    } else if (!numbersFitAsHeader()) {
        throwAtLine(diagram.line,
                    makeMessage("error.sides_do_not_fit"_text, numbers_->text, grid().width, grid().height));
    }
    return diagram;
}

Grid HeaderlessRows::grid() const {
    return {static_cast<int>(rows_.front().cells.size()), static_cast<int>(rows_.size())};
}

bool HeaderlessRows::numbersFitAsHeader() const {
    const std::vector<int> numbers = bareNumbersIn(numbers_.value());
    if (numbers.size() == 1) {
        return !numbers_->text.starts_with('0') && numbers.front() < grid().cellCount();
    }
    return grid() == Grid{numbers[0], numbers[1]} || grid() == Grid{numbers[1], numbers[0]};
}

}  // namespace minesweeper
