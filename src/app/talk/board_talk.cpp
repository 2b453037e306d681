#include "app/talk/board_talk.hpp"

#include <algorithm>

#include "wording/lists.hpp"

namespace minesweeper::app {
namespace {

bool isNumber(view::Face face) { return face > view::Face::Zero && face <= view::Face::Eight; }
bool showsMine(view::Face face) {
    return face == view::Face::Mine || face == view::Face::FoundMine || face == view::Face::FatalMine;
}
bool showsFlag(view::Face face) { return face == view::Face::Flag || face == view::Face::WrongFlag; }
bool isUndecided(view::Face face) {
    return face == view::Face::Covered || face == view::Face::Question || face == view::Face::Start;
}

/// Adds the sentence `key` on those neighbours of `centre` whose face `belongs`, if there are any.
void addNeighbours(std::vector<Message>& sentences, TextKey key, const view::BoardView& board, Cell centre,
                   bool (*belongs)(view::Face)) {
    std::vector<Message> items;
    for (const Cell cell : board.position->grid().neighboursOf(centre)) {
        const view::Face face = board.faceAt(cell);
        if (!belongs(face)) continue;
        items.push_back(isNumber(face)
                            ? makeMessage("spoken.item"_text, wordFor(board, cell), wording::coordinatesOf(cell))
                            : wording::coordinatesOf(cell));
    }
    if (!items.empty()) sentences.push_back(makeMessage(key, wording::joinWithAnd(items)));
}

std::vector<Message> workSentences(const view::BoardView& board, Cell cell) {
    std::vector<Message> sentences{cellSentence(board, cell)};
    const std::optional<Message> need = needSentence(*board.position, cell);
    sentences.push_back(need && board.status() == Status::Playing ? *need : "spoken.around"_text);
    addNeighbours(sentences, "spoken.around.covered"_text, board, cell, isUndecided);
    return sentences;
}

/// `ofOne` and `ofRun` say what lies at one place along the line, and at several in a row.
Message lineText(Message heading, const view::BoardView& board, const std::vector<Cell>& line, TextKey ofOne,
                 TextKey ofRun) {
    std::vector<Message> sentences{std::move(heading)};
    for (std::size_t first = 0; first < line.size();) {
        const Message word = wordFor(board, line[first]);
        std::size_t last = first;
        while (last + 1 < line.size() && wordFor(board, line[last + 1]) == word) ++last;
        sentences.push_back(makeMessage(first == last ? ofOne : ofRun, first, last, word));
        first = last + 1;
    }
    return wording::paragraphOf(sentences);
}

}  // namespace

Message wordFor(const view::BoardView& board, Cell cell) {
    const view::Face face = board.faceAt(cell);
    if (showsMine(face)) return "tile.mine"_text;
    if (face == view::Face::WrongFlag) return "tile.wrong_flag"_text;
    return board.nameAt(cell);
}

Message cellSentence(const view::BoardView& board, Cell cell) {
    const view::Face face = board.faceAt(cell);
    const Message place = wording::coordinatesOf(cell);
    if (isNumber(face)) return makeMessage("spoken.is_number"_text, place, wordFor(board, cell));
    if (showsMine(face)) return makeMessage("spoken.is_mine"_text, place);
    switch (face) {
        case view::Face::Zero: return makeMessage("spoken.is_empty"_text, place);
        case view::Face::Flag: return makeMessage("spoken.is_flagged"_text, place);
        case view::Face::WrongFlag: return makeMessage("spoken.is_wrong_flag"_text, place);
        case view::Face::Question: return makeMessage("spoken.is_questioned"_text, place);
        default: return makeMessage("spoken.is_covered"_text, place);
    }
}

std::optional<Message> needSentence(const Position& position, Cell cell) {
    const int number = position.clueAt(cell).value_or(0);
    if (number == 0) return std::nullopt;
    const auto flags =
        std::ranges::count_if(position.grid().neighboursOf(cell), [&](Cell near) { return position.isFlagged(near); });
    if (flags > number) return "spoken.too_many_flags"_text;
    if (flags == number) return "spoken.satisfied"_text;
    return makeMessage("spoken.needs"_text, number - flags);
}

Message workText(const view::BoardView& board, Cell cell) { return wording::paragraphOf(workSentences(board, cell)); }

Message neighbourhoodText(const view::BoardView& board, Cell cell) {
    std::vector<Message> sentences = workSentences(board, cell);
    addNeighbours(sentences, "spoken.around.flags"_text, board, cell, showsFlag);
    addNeighbours(sentences, "spoken.around.mines"_text, board, cell, showsMine);
    addNeighbours(sentences, "spoken.around.numbers"_text, board, cell, isNumber);
    addNeighbours(sentences, "spoken.around.empty"_text, board, cell,
                  [](view::Face face) { return face == view::Face::Zero; });
    return wording::paragraphOf(sentences);
}

Message rowText(const view::BoardView& board, int row) {
    std::vector<Cell> cells;
    for (int column = 0; column < board.position->grid().width; ++column) cells.push_back({column, row});
    return lineText(makeMessage("spoken.row"_text, row), board, cells, "spoken.in_column"_text,
                    "spoken.in_columns"_text);
}

Message columnText(const view::BoardView& board, int column) {
    std::vector<Cell> cells;
    for (int row = 0; row < board.position->grid().height; ++row) cells.push_back({column, row});
    return lineText(makeMessage("spoken.column"_text, column), board, cells, "spoken.in_row"_text,
                    "spoken.in_rows"_text);
}

}  // namespace minesweeper::app
