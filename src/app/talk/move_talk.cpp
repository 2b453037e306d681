#include "app/talk/move_talk.hpp"

#include <algorithm>

#include "app/talk/board_talk.hpp"
#include "coach/proof/cells.hpp"
#include "play/jumps.hpp"
#include "wording/lists.hpp"

namespace minesweeper::app {
namespace {

/// More than a chord can open is an opening, and too much to keep in mind.
constexpr std::size_t mostNamedCells = 8;

Message areaSentences(const std::vector<Cell>& opened, const view::BoardView& board) {
    const auto [left, right] = std::ranges::minmax(opened, {}, &Cell::column);
    Message area = makeMessage("spoken.opened_area"_text, opened.size(), left.column, right.column, opened.front().row,
                               opened.back().row);
    if (board.status() != Status::Playing) return area;

    int withWork = 0;
    for (const Cell cell : board.position->grid()) {
        if (play::hasWorkLeft(*board.position, cell)) ++withWork;
    }
    return wording::followedBy(area, withWork > 0 ? makeMessage("spoken.work"_text, withWork) : "spoken.no_work"_text);
}

/// `opened` is in reading order.
Message openedSentences(const std::vector<Cell>& opened, const view::BoardView& board) {
    if (opened.size() > mostNamedCells) return areaSentences(opened, board);
    const bool isLoneNumber = opened.size() == 1 && board.position->clueAt(opened.front()) != 0;
    if (isLoneNumber && board.status() == Status::Playing) return workText(board, opened.front());

    std::vector<Message> numbers;
    for (const Cell cell : opened) {
        const int number = board.position->clueAt(cell).value();
        if (number > 0) numbers.push_back(makeMessage("spoken.item"_text, number, wording::coordinatesOf(cell)));
    }
    Message count = makeMessage("spoken.opened"_text, opened.size());
    if (numbers.empty()) return count;
    return wording::followedBy(count, makeMessage("spoken.around.numbers"_text, wording::joinWithAnd(numbers)));
}

/// The numbers beside `flags` that a chord would now work on. An eye sees them at once, but an ear would have to go
/// round the whole board.
std::vector<Cell> satisfiedBy(const std::vector<Cell>& flags, const Position& position) {
    std::vector<Cell> numbers;
    for (const Cell flag : flags) {
        for (const Cell cell : position.grid().neighboursOf(flag)) {
            if (!coach::hasCell(numbers, cell) && chordTargets(position, cell).size() > 0) numbers.push_back(cell);
        }
    }
    return numbers;
}

}  // namespace

std::vector<Cell> cellsOpened(const Position& before, const Position& after) {
    std::vector<Cell> opened;
    for (const Cell cell : after.grid()) {
        if (before.isCovered(cell) && !after.isCovered(cell)) opened.push_back(cell);
    }
    return opened;
}

std::vector<Message> changeSentences(const Position& before, const std::vector<Cell>& opened,
                                     const view::BoardView& board, const std::string& state) {
    const Position& after = *board.position;
    std::vector<Message> sentences;
    std::vector<Cell> flagged;
    for (const Cell cell : after.grid()) {
        if (after[cell] == before[cell] || !after.isCovered(cell)) continue;
        if (after.isFlagged(cell)) {
            flagged.push_back(cell);
        } else {
            sentences.push_back(makeMessage("spoken.unflagged"_text, wording::coordinatesOf(cell), state));
            if (after[cell] == Tile::Question) sentences.push_back(cellSentence(board, cell));
        }
    }
    if (!flagged.empty() && board.status() != Status::Won) {
        sentences.push_back(makeMessage("spoken.flagged"_text, wording::coordinateList(flagged), state));
        const std::vector<Cell> numbers = satisfiedBy(flagged, after);
        if (!numbers.empty()) {
            sentences.push_back(
                makeMessage("spoken.now_satisfied"_text, numbers.size(), wording::coordinateList(numbers)));
        }
    }
    if (!opened.empty()) sentences.push_back(openedSentences(opened, board));
    return sentences;
}

Message idleRevealText(const view::BoardView& board, Cell cell) {
    std::vector<Message> sentences{cellSentence(board, cell)};
    if (const std::optional<Message> need = needSentence(*board.position, cell)) sentences.push_back(*need);
    sentences.emplace_back(board.position->isFlagged(cell) ? "spoken.guarded"_text : "spoken.nothing_opens"_text);
    return wording::paragraphOf(sentences);
}

}  // namespace minesweeper::app
