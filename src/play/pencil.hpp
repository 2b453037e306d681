#pragma once

#include <map>
#include <vector>

#include "engine/game.hpp"
#include "engine/message.hpp"
#include "wording/highlight.hpp"

namespace minesweeper::play {

/// The player's suppositions about covered cells. They never touch the game, and use only what is on the screen.
class Pencil {
public:
    /// Takes a move as a stroke: a reveal goes through safe, mine and blank, and a flag sets or clears a mine.
    void draw(Move move, const Position& position);
    void suppose(Cell cell, CellContent content) { marks_[cell] = content; }
    void rubOut() { marks_.clear(); }

    /// Lists the marks, and after them the numbers that they break. A cell that is open or flagged shows no mark.
    [[nodiscard]] std::vector<wording::Highlight> highlights(const Position& position) const;
    /// Lists the numbers beside a mark that could not be met if the marks and the flags were right.
    [[nodiscard]] std::vector<Cell> brokenNumbers(const Position& position) const;
    /// Says how a broken number fails. Returns nothing if there is none.
    [[nodiscard]] std::optional<Message> objection(const Position& position) const;

    bool isOn = false;  ///< Moves are strokes.

private:
    [[nodiscard]] int countAround(Cell number, CellContent content, const Position& position) const;

    std::map<Cell, CellContent> marks_;
};

}  // namespace minesweeper::play
