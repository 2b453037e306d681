#include "view/viewport.hpp"

#include <cmath>

#include "replay/recording.hpp"

namespace minesweeper::view {
namespace {

/// Where a board of `length` starts in `space`: in the middle if it fits, else as near to `wanted` as leaves no gap.
int originOnAxis(int length, int space, double wanted) {
    if (length <= space) return (space - length) / 2;
    return std::clamp(static_cast<int>(std::lround(wanted)), space - length, 0);
}

/// The origin nearest to `origin` that shows the cell starting at `start`, and a margin round it.
int originShowing(int origin, int start, int cellSize, int space) {
    const int margin = std::clamp((space - cellSize) / 2, 0, 2 * cellSize);
    return std::max(std::min(origin, space - margin - cellSize - start), margin - start);
}

}  // namespace

replay::Point Frame::pointAt(RoomPoint spot) const {
    const auto convert = [&](int offset) {
        return static_cast<int>(std::floor((offset + 0.5) * replay::standardCellSize / cellSize));
    };
    const replay::Point point = turned(replay::Point{convert(spot.x - origin.x), convert(spot.y - origin.y)});
    const bool isInSight = spot.x >= 0 && spot.x < width && spot.y >= 0 && spot.y < height;
    return isInSight || replay::cellUnder(point, replay::standardCellSize, grid) == offBoard ? point
                                                                                             : replay::Point{-1, -1};
}

// Only a board that would be too small for a finger, since the coach speaks of rows and columns.
bool Viewport::isTurned() const {
    const int asItIs = std::min(room_->width / grid_.width, room_->height / grid_.height);
    const int turned = std::min(room_->width / grid_.height, room_->height / grid_.width);
    return 3 * asItIs < 2 * room_->smallestForFinger && 4 * turned > 5 * asItIs;
}

Frame Viewport::sizedFrame() const {
    const Room& room = *room_;
    Frame frame{.grid = grid_,
                .width = room.width,
                .hasFixedCells = fixedCell_.has_value(),
                .isTurned = isTurned(),
                .isByTouch = room.isByTouch};
    const Grid shown = frame.turned(grid_);
    const auto fitted = [&](int width, int height) {
        return std::clamp(std::min(width / shown.width, height / shown.height),
                          fitsAll_ ? room.smallestCell : room.smallestFit, room.largestFit);
    };
    const auto sized = [&](int fit) {
        return std::clamp(zoomedCell_.value_or(fixedCell_.value_or(fit)), room.smallestCell, room.largestCell);
    };
    const int belowHeight = std::max(1, room.height - room.stripHeight);
    const int fullHeight = std::max(1, room.height - (hasBar_ ? room.barHeight : 0));
    const int aboveStrip = fitted(room.width, belowHeight);
    const int belowCell = sized(std::max(aboveStrip, std::min(fitted(room.width, fullHeight), room.smallestForFinger)));
    // The board stays in the middle, unless it fits only by moving left, or its window is cut to fit.
    const bool staysInMiddle = !fixedCell_ && !room.isByTouch && belowCell * shown.height <= belowHeight;
    const int besideWidth = room.width - (staysInMiddle ? 2 : 1) * room.panelWidth;
    const int besideCell = sized(fitted(besideWidth, room.height));

    // The panel goes beside the board unless that costs the cells more than a tenth of their size. On a phone that is
    // held sideways a strip would be too low for a finger.
    const bool isLargeEnough = 10 * besideCell >= 9 * belowCell;
    const bool suitsFinger = room.isByTouch && room.width > room.height && 5 * besideCell >= 4 * room.smallestForFinger;
    frame.hasPanelBeside = besideCell * shown.width <= besideWidth && (isLargeEnough || suitsFinger);
    frame.cellSize = frame.hasPanelBeside ? besideCell : belowCell;
    frame.height = frame.hasPanelBeside ? room.height : belowHeight;
    const bool scrollsDown = frame.boardHeight() > frame.height;
    if (scrollsDown && !hasPanel_ && !frame.hasPanelBeside) frame.height = std::min(fullHeight, frame.boardHeight());
    return frame;
}

Frame Viewport::frame() const {
    const Room& room = *room_;
    Frame frame = sizedFrame();
    const Centre centre = frame.turned(centre_);
    frame.origin = {originOnAxis(frame.boardWidth(), frame.width, room.width / 2.0 - centre.column * frame.cellSize),
                    originOnAxis(frame.boardHeight(), frame.height, room.height / 2.0 - centre.row * frame.cellSize)};
    if (frame.hasPanelBeside)
        frame.origin.x = std::min(frame.origin.x, room.width - room.panelWidth - frame.boardWidth());
    return frame;
}

void Viewport::fixCellSize(std::optional<int> size) {
    if (size == fixedCell_) return;
    fixedCell_ = size;
    zoomedCell_.reset();
}

void Viewport::pan(int across, int down) {
    const Frame now = frame();
    lookFrom(now, {now.origin.x - across, now.origin.y - down});
}

void Viewport::zoom(int steps, std::optional<RoomPoint> about) {
    const Frame before = frame();
    const RoomPoint fixed = about.value_or(RoomPoint{before.width / 2, before.height / 2});
    const auto wanted = static_cast<int>(std::lround(before.cellSize * std::pow(1.2, std::clamp(steps, -20, 20))));
    zoomTo(wanted == before.cellSize ? wanted + steps : wanted, fixed);
}

void Viewport::zoomTo(int cellSize, RoomPoint about) {
    const Frame before = frame();
    zoomedCell_ = std::clamp(cellSize, room_->smallestCell, room_->largestCell);
    const Frame after = frame();
    const auto scaled = [&](int at, int origin) { return at - (at - origin) * after.cellSize / before.cellSize; };
    lookFrom(after, {scaled(about.x, before.origin.x), scaled(about.y, before.origin.y)});
}

void Viewport::makeRoomForPanel(bool hasPanel) {
    if (hasPanel == hasPanel_) return;
    const RoomPoint origin = frame().origin;
    hasPanel_ = hasPanel;
    const Frame now = frame();
    lookFrom(now, origin);
    if (!hasPanel || !lastShown_) return;
    const int bottom = origin.y + (now.turned(*lastShown_).row + 1) * now.cellSize;
    if (bottom > now.height && bottom <= room_->height) show(*lastShown_);
}

void Viewport::show(Cell cell) {
    lastShown_ = cell;
    const Frame now = frame();
    const Cell shown = now.turned(cell);
    lookFrom(now, {originShowing(now.origin.x, shown.column * now.cellSize, now.cellSize, now.width),
                   originShowing(now.origin.y, shown.row * now.cellSize, now.cellSize, now.height)});
}

void Viewport::lookFrom(const Frame& frame, RoomPoint origin) {
    centre_ = frame.turned(
        Centre{(room_->width / 2.0 - origin.x) / frame.cellSize, (room_->height / 2.0 - origin.y) / frame.cellSize});
}

}  // namespace minesweeper::view
