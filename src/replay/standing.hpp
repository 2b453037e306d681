#pragma once

#include <cstdint>

#include "replay/game_row.hpp"

namespace minesweeper::replay {

/// Whether a game counts in the player's figures and records, and if not, why.
enum class Standing : std::uint8_t {
    Counts,
    // These count as games, and set no time.
    OneClick,
    ChosenBbbv,
    Aided,
    // These do not count at all.
    MarkedUnfair,
    KnownBoard,
    Assisted,
    OtherPlayer,
};

inline constexpr Names<Standing, 8> standingNames{{
    {Standing::Counts, "counts", {}},
    {Standing::OneClick, "one-click", "standing.one_click"_text},
    {Standing::ChosenBbbv, "chosen-bbbv", "standing.chosen_bbbv"_text},
    {Standing::Aided, "aided", "kind.aided"_text},
    {Standing::MarkedUnfair, "marked-unfair", "standing.marked_unfair"_text},
    {Standing::KnownBoard, "known-board", "origin.known"_text},
    {Standing::Assisted, "assisted", "details.assisted"_text},
    {Standing::OtherPlayer, "other-player", "origin.imported"_text},
}};

/// Judges a game by its first ending, or as it stands until then. This is the one rule for what counts.
[[nodiscard]] Standing standingOf(const GameRow& game);

/// Whether such a game is among the player's games, wins and streaks.
[[nodiscard]] constexpr bool countsAsGame(Standing standing) { return standing <= Standing::Aided; }

/// Whether the game is a win whose time counts.
[[nodiscard]] bool canSetRecord(const GameRow& game);

}  // namespace minesweeper::replay
