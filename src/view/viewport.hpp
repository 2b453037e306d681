#pragma once

#include <optional>

#include "engine/grid.hpp"
#include "replay/recording.hpp"
#include "view/action.hpp"

namespace minesweeper::view {

// Lengths here are in the front end's own unit: a pixel in the window, a cell in the console.

/// A point, counted from the top left of the room.
struct RoomPoint {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(RoomPoint, RoomPoint) = default;
};

/// The space that a front end has for the board and the panel that goes with it.
struct Room {
    int width = 1;
    int height = 1;
    int panelWidth = 0;
    int stripHeight = 0;
    int barHeight = 0;     ///< Of the low strip that a race has while it runs.
    int smallestCell = 1;  ///< By zooming.
    int smallestFit = 1;   ///< A board that would need smaller cells scrolls.
    int largestFit = 1;
    int largestCell = 1;
    bool isByTouch = false;
    int smallestForFinger = 0;  ///< A board that would need smaller cells takes the panel's room too.
    friend constexpr bool operator==(const Room&, const Room&) = default;
};

/// Where a board is drawn. Its size and place depend on the room, the grid and the viewport, never on the game.
struct Frame {
    Grid grid;
    int cellSize = 1;
    RoomPoint origin;  ///< Of the board's first cell.
    int width = 1;     ///< Of the part of the room that shows the board.
    int height = 1;
    bool hasPanelBeside = false;
    bool hasFixedCells = false;  ///< Then a window fits itself around the board.
    bool isTurned = false;       ///< Its rows run down the screen, so that a wide board fits an upright phone.
    bool isByTouch = false;
    friend constexpr bool operator==(const Frame&, const Frame&) = default;

    /// From the board's axes to the screen's, or back.
    template <typename Pair>
    [[nodiscard]] Pair turned(Pair pair) const {
        const auto [first, second] = pair;
        return isTurned ? Pair{second, first} : pair;
    }
    [[nodiscard]] int boardWidth() const { return turned(grid).width * cellSize; }
    [[nodiscard]] int boardHeight() const { return turned(grid).height * cellSize; }
    [[nodiscard]] RoomPoint farCorner() const { return {origin.x + boardWidth(), origin.y + boardHeight()}; }
    [[nodiscard]] RoomPoint cornerOf(Cell cell) const {
        return {origin.x + turned(cell).column * cellSize, origin.y + turned(cell).row * cellSize};
    }
    [[nodiscard]] Cell firstVisible() const {
        return grid.nearestTo(turned(Cell{-origin.x / cellSize, -origin.y / cellSize}));
    }
    [[nodiscard]] Cell lastVisible() const {
        return grid.nearestTo(turned(Cell{(width - 1 - origin.x) / cellSize, (height - 1 - origin.y) / cellSize}));
    }
    void forEachVisible(const auto& visit) const {
        const Cell first = firstVisible();
        const Cell last = lastVisible();
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) visit(Cell{column, row});
        }
    }
    [[nodiscard]] bool showsAll() const { return boardWidth() <= width && boardHeight() <= height; }
    /// In the pixels of a log. A spot over a part that is scrolled out of sight is off the board.
    [[nodiscard]] replay::Point pointAt(RoomPoint spot) const;
    [[nodiscard]] Cell cellAt(RoomPoint spot) const {
        return replay::cellUnder(pointAt(spot), replay::standardCellSize, grid);
    }
};

/// The zoom, and the part of a large board that is in sight.
class Viewport {
public:
    Viewport(const Room& room, Grid grid) : room_(&room), grid_(grid), centre_{grid.width / 2.0, grid.height / 2.0} {}

    [[nodiscard]] Grid grid() const { return grid_; }
    [[nodiscard]] Frame frame() const;

    /// Moves the view, by the front end's units.
    void pan(int across, int down);
    /// Keeps what is at `about`, or else in the middle, in its place.
    void zoom(int steps, std::optional<RoomPoint> about = std::nullopt);
    void zoomTo(int cellSize, RoomPoint about);
    /// Keeps cells at that size whatever the room, apart from zooming. Without one they fit the room.
    void fixCellSize(std::optional<int> size);
    /// Goes back to the fixed size, or else shows the whole board, if any zoom can.
    void fit() {
        zoomedCell_.reset();
        fitsAll_ = true;
    }
    [[nodiscard]] bool isZoomed() const { return zoomedCell_.has_value(); }
    /// Scrolls as little as shows `cell` and its neighbours.
    void show(Cell cell);
    /// Scrolls to `cell` only if a panel comes up over it.
    void keepInSight(Cell cell) { lastShown_ = cell; }
    /// A board that scrolls has the panel's room until a panel comes up. The board stays where it is, unless the panel
    /// would cover the cell last shown.
    void makeRoomForPanel(bool hasPanel);
    /// Keeps the room of a race's bar free, even below a board that scrolls.
    void keepRoomForBar(bool hasBar) { hasBar_ = hasBar; }

private:
    [[nodiscard]] bool isTurned() const;
    /// The frame without its origin.
    [[nodiscard]] Frame sizedFrame() const;
    void lookFrom(const Frame& frame, RoomPoint origin);

    const Room* room_;
    Grid grid_;
    std::optional<int> fixedCell_;
    std::optional<int> zoomedCell_;
    bool fitsAll_ = false;
    bool hasPanel_ = false;
    bool hasBar_ = false;
    std::optional<Cell> lastShown_;
    /// What is in the middle of the whole room.
    struct Centre {
        double column;
        double row;
    } centre_;
};

}  // namespace minesweeper::view
