#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>

#include "coach/review/timed_moves.hpp"

namespace minesweeper::coach {

/// Why a game was lost, as the player's statistics count it.
enum class LossCause : std::uint8_t {
    BadLuck,      ///< A forced guess that was no poor one.
    Unavoidable,  ///< The same in a pocket.
    PoorGuess,
    NeedlessGuess,
    KnownMine,
    WrongFlag,  ///< A chord trusted it.
    Unknown,    ///< Past the solver's bound.
};

inline constexpr Names<LossCause, 7> lossCauseNames{{
    {LossCause::BadLuck, "forced-guess", "cause.bad_luck"_text},
    {LossCause::Unavoidable, "unavoidable", "cause.unavoidable"_text},
    {LossCause::PoorGuess, "poor-guess", "cause.poor_guess"_text},
    {LossCause::NeedlessGuess, "needless-guess", "cause.needless_guess"_text},
    {LossCause::KnownMine, "known-mine", "cause.known_mine"_text},
    {LossCause::WrongFlag, "wrong-flag", "cause.wrong_flag"_text},
    {LossCause::Unknown, "unknown", "cause.unknown"_text},
}};

[[nodiscard]] constexpr bool isMistake(LossCause cause) {
    return cause != LossCause::BadLuck && cause != LossCause::Unavoidable && cause != LossCause::Unknown;
}

/// The number of useful moves that needed one pattern, and the time that they took.
struct TimeSpent {
    std::int64_t moves = 0;
    replay::GameTime time{};
    replay::GameTime longest{};
    friend constexpr bool operator==(TimeSpent, TimeSpent) = default;

    [[nodiscard]] double seconds() const { return replay::inSeconds(time); }
    [[nodiscard]] double secondsPerMove() const { return moves > 0 ? seconds() / static_cast<double>(moves) : 0; }
    TimeSpent& operator+=(const TimeSpent& more);
};

/// A `TimeSpent` for each pattern.
class TimeByPattern {
public:
    [[nodiscard]] TimeSpent& operator[](Pattern pattern) { return spent_.at(static_cast<std::size_t>(pattern)); }
    [[nodiscard]] TimeSpent operator[](Pattern pattern) const { return spent_.at(static_cast<std::size_t>(pattern)); }
    TimeByPattern& operator+=(const TimeByPattern& more);
    friend bool operator==(const TimeByPattern&, const TimeByPattern&) = default;

private:
    std::array<TimeSpent, patternNames.size()> spent_{};
};

/// The coach's summary of one game: the time spent on each pattern, and the cause of a loss. It is stored with the
/// game.
struct Insight {
    TimeByPattern spent;
    std::optional<LossCause> loss;
    friend bool operator==(const Insight&, const Insight&) = default;
};

/// The move that lost a game.
struct FatalMove {
    Position before;
    Move move;
    Cell mine;
    replay::GameTime took{};  ///< Since the last move that changed the board.
};

/// Finds the move that lost a game. Returns nothing unless the game's first ending is a loss.
[[nodiscard]] std::optional<FatalMove> fatalMoveOf(const replay::Recording& recording);

/// Summarises a game. `timedMoves` must be those of `recording`.
[[nodiscard]] Insight insightOf(const replay::Recording& recording, std::span<const TimedMove> timedMoves);
/// Does the same, and times the moves itself.
[[nodiscard]] Insight insightOf(const replay::Recording& recording, const std::stop_token& stop = {});

}  // namespace minesweeper::coach
