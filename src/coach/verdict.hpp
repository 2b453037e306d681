#pragma once

#include <cstdint>
#include <optional>

#include "engine/game.hpp"
#include "engine/names.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {

/// What a reveal was as a decision, whatever came of it.
enum class Verdict : std::uint8_t {
    First,
    Safe,
    KnownMine,
    NeedlessGuess,  ///< Another cell was provably safe.
    ForcedGuess,    ///< None was.
    Unknown,        ///< Past the solver's bound.
};

inline constexpr Names<Verdict, 6> verdictNames{{
    {Verdict::First, "first", "verdict.first"_text},
    {Verdict::Safe, "safe", "verdict.safe"_text},
    {Verdict::KnownMine, "known-mine", "verdict.known_mine"_text},
    {Verdict::NeedlessGuess, "needless-guess", "verdict.needless_guess"_text},
    {Verdict::ForcedGuess, "forced-guess", "verdict.forced_guess"_text},
    {Verdict::Unknown, "unknown", "verdict.unknown"_text},
}};

[[nodiscard]] constexpr bool isMistake(Verdict verdict) {
    return verdict == Verdict::KnownMine || verdict == Verdict::NeedlessGuess;
}
[[nodiscard]] constexpr bool isGuess(Verdict verdict) {
    return verdict == Verdict::NeedlessGuess || verdict == Verdict::ForcedGuess;
}

/// On revealing `cell`, when that is not the first reveal.
[[nodiscard]] Verdict verdictOn(Cell cell, const Analysis& analysis);

/// Why a game was lost.
struct Loss {
    Verdict verdict = Verdict::First;
    double odds = 0;               ///< Of a mine in the fatal cell; an estimate if the verdict is `Unknown`.
    std::optional<Cell> safeCell;  ///< One that was provably safe: the easiest to see, and unflagged if possible.
    bool byChord = false;
};

/// `before` is the position in which `move` hit the mine in `fatal`. It costs as much as one hint.
[[nodiscard]] Loss explainLoss(const Position& before, Move move, Cell fatal);

}  // namespace minesweeper
