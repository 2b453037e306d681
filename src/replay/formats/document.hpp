#pragma once

#include <variant>

#include "engine/layout.hpp"
#include "engine/notation/diagram.hpp"
#include "engine/position.hpp"
#include "replay/formats/mine.hpp"
#include "replay/recording.hpp"

namespace minesweeper::replay {

/// A position whose text does not give the total of mines, so the player has to.
struct PositionWithoutTotal {
    CellMap<Tile> tiles;
    friend bool operator==(const PositionWithoutTotal&, const PositionWithoutTotal&) = default;
};

/// One thing that was read from a file or will be written to one.
using Document = std::variant<Board, Position, PositionWithoutTotal, Puzzle, Recording>;

/// The kinds of document that a caller accepts. Any other throws UserError, and a file that can be read as either kind
/// is read as this one.
enum class Wanted {
    Anything,
    Mines,     ///< A board, a puzzle or a recording.
    Position,  ///< With or without a total. A puzzle gives its start.
};

/// Converts what a parser returned into a document. Throws UserError if it is not of the wanted kind.
[[nodiscard]] Document documentOf(const Diagram& diagram, Wanted wanted);
[[nodiscard]] Document documentOf(MineFile file, Wanted wanted);
[[nodiscard]] Document documentOf(Layout layout, Wanted wanted);
/// A recording without a single event becomes a board.
[[nodiscard]] Document documentOf(Recording recording, Wanted wanted);

/// Returns the board of a document. That of a recording is its last layout, or under strict rules its first, with its
/// first reveal as the start. Throws UserError for a position.
[[nodiscard]] Board boardIn(const Document& document);
/// Returns the recording. Throws UserError for a board or a position.
[[nodiscard]] const Recording& recordingIn(const Document& document);

}  // namespace minesweeper::replay
