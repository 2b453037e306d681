#pragma once

#include <optional>

#include "engine/layout.hpp"

namespace minesweeper {

/// The search for a board, taken in short steps so that a program without threads can draw between them.
class BoardSearch {
public:
    virtual ~BoardSearch() = default;

    /// Whether it has neither given up nor been stopped.
    [[nodiscard]] virtual bool goesOn() const = 0;
    /// Gives the board if this step has found it.
    [[nodiscard]] virtual std::optional<Layout> step() = 0;
};

}  // namespace minesweeper
