#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "dealing/rules.hpp"
#include "replay/log.hpp"

namespace minesweeper {

using Date = std::chrono::sys_time<std::chrono::milliseconds>;

/// The pixels to a cell in the pointer positions of our own games.
inline constexpr int standardCellSize = 16;

/// What is known of a game besides its log.
struct GameFacts {
    Difficulty difficulty;
    Rules rules = Rules::Random;
    int cellSize = standardCellSize;
    std::optional<Date> date;  ///< When it began.
    std::string player;
    friend bool operator==(const GameFacts&, const GameFacts&) = default;
};

/// A whole game, ours or from another program.
struct Recording {
    GameFacts facts;
    Log log;
    friend bool operator==(const Recording&, const Recording&) = default;
};

}  // namespace minesweeper
