#pragma once

#include <variant>

#include "engine/layout.hpp"
#include "engine/notation/diagram.hpp"
#include "engine/position.hpp"
#include "replay/formats/mine.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// What a file can hold.
using Document = std::variant<Board, Position, Recording>;

/// What the caller has a use for. Anything else is refused, and a file that can be taken either way is taken this way.
enum class Wanted {
    Anything,
    Mines,  ///< A board or a recording.
    Position,
};

[[nodiscard]] Document documentOf(const Diagram& diagram, Wanted wanted);
[[nodiscard]] Document documentOf(MineFile file, Wanted wanted);
[[nodiscard]] Document documentOf(Layout layout, Wanted wanted);
/// A replay without a single event is a board.
[[nodiscard]] Document documentOf(Recording recording, Wanted wanted);

/// A recording's board is its last layout, with its first reveal as the start. Refuses a position.
[[nodiscard]] Board boardIn(const Document& document);
/// Refuses a board and a position.
[[nodiscard]] const Recording& recordingIn(const Document& document);

}  // namespace minesweeper
