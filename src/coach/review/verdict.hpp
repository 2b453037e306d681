#pragma once

#include <cstdint>
#include <optional>

#include "coach/proof/explanation.hpp"
#include "engine/game.hpp"
#include "engine/names.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper::coach {

/// The quality of a reveal as a decision, whether or not it hit a mine.
enum class Verdict : std::uint8_t {
    First,
    Safe,
    KnownMine,
    NeedlessGuess,  ///< Another cell was provably safe, and this one lay in no pocket.
    ForcedGuess,    ///< None was, or this one lay in a pocket.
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

/// Whether a verdict is always a mistake. A forced guess can be one too, which only its `Judgement` knows.
[[nodiscard]] constexpr bool isMistake(Verdict verdict) {
    return verdict == Verdict::KnownMine || verdict == Verdict::NeedlessGuess;
}
[[nodiscard]] constexpr bool isGuess(Verdict verdict) {
    return verdict == Verdict::NeedlessGuess || verdict == Verdict::ForcedGuess;
}

/// The verdict on one reveal, with its odds, judged by the position just before it.
struct Judgement {
    Cell cell;
    Verdict verdict = Verdict::First;
    double odds = 0;                          ///< Of a mine there; an estimate if the verdict is `Unknown`.
    double safest = 0;                        ///< The lowest odds on the board.
    bool isUnavoidable = false;               ///< A forced guess that lay in a pocket.
    std::optional<solver::BestGuess> better;  ///< Exactly when a forced guess was poor.

    [[nodiscard]] bool isMistake() const { return coach::isMistake(verdict) || better.has_value(); }
};

/// Judges revealing `cell`. `analysis` must be that of `position`.
[[nodiscard]] Judgement judgeReveal(const Position& position, const solver::Analysis& analysis, Cell cell);

/// A judgement with its reasons.
struct Critique : Judgement {
    Explanation own;                    ///< Of the cell that was played.
    std::optional<Explanation> missed;  ///< Of a safe cell near it that should have been played instead.
};

/// Judges and explains revealing `played`, which must be covered in `before`. It costs about as much as two hints.
[[nodiscard]] Critique critiqueOf(const Position& before, Cell played);

/// The critique of the reveal that lost a game.
struct Loss : Critique {
    bool byChord = false;
};

/// Explains a loss. `before` is the position in which `move` hit the mine in `fatal`.
[[nodiscard]] Loss explainLoss(const Position& before, Move move, Cell fatal);

}  // namespace minesweeper::coach
