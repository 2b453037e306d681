#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game.hpp"
#include "engine/message.hpp"
#include "view/tracks.hpp"
#include "view/viewport.hpp"
#include "wording/highlight.hpp"

namespace minesweeper::view {

/// How a cell looks. The first twelve are the tiles.
enum class Face : std::uint8_t {
    Zero,
    Eight = 8,
    Covered,
    Flag,
    Question,
    Pressed,
    Start,
    Mine,
    FoundMine,  ///< On a board that was won.
    FatalMine,
    WrongFlag,
    Hidden,  ///< Under a menu.
};

/// A board as it is to be drawn. It borrows the game, and works out a face only for the cells that are asked for.
struct BoardView {
    const Position* position = nullptr;
    const Game* game = nullptr;  ///< Null for a position alone.
    Frame frame;
    bool isHidden = false;
    std::optional<Cell> cursor;
    bool isCursorRecorded = false;  ///< It shows where a replay acts, and not where the keys would.
    bool showsCursor = true;        ///< A front end can leave it out until a key has been used.
    std::optional<Cell> start;
    Neighbours pressed;
    std::vector<wording::Highlight> pencil;  ///< The player's own marks, which lie under the coach's.
    std::vector<wording::Highlight> highlights;
    const CellMap<double>* odds = nullptr;
    std::optional<RoomPoint> pointer;  ///< Of a replay.
    std::optional<Cell> ghost;         ///< Where the rival of a race is, for a front end that draws no pointer.
    Tracks tracks;

    /// Where a point of a recording with that size of cell is drawn.
    [[nodiscard]] RoomPoint placeOf(replay::Point point, int cellSize) const;
    void pointAt(replay::Point point, int cellSize) { pointer = placeOf(point, cellSize); }

    [[nodiscard]] Status status() const { return game != nullptr ? game->status() : Status::Playing; }
    [[nodiscard]] Face faceAt(Cell cell) const;
    /// The coach's mark on a cell, or else the pencil's.
    [[nodiscard]] std::optional<wording::Highlight> markAt(Cell cell) const;
    /// The odds to show on a covered cell. Only a proved one reads 0 or 100. An untouched cell shows them only if it is
    /// proved or under the cursor, since all of those have the same.
    [[nodiscard]] std::optional<int> percentAt(Cell cell) const;
    /// Nothing unless odds are shown and some cell touches no number.
    [[nodiscard]] std::optional<double> untouchedOdds() const;
    /// What a cell shows, in words.
    [[nodiscard]] Message nameAt(Cell cell) const;
    /// The same board in the same place, with nothing to be read from it.
    [[nodiscard]] BoardView hidden() const {
        return {.position = position, .game = game, .frame = frame, .isHidden = true};
    }
};

}  // namespace minesweeper::view
