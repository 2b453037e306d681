#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/bbbv_range.hpp"
#include "engine/names.hpp"
#include "replay/recording.hpp"
#include "replay/summary.hpp"

namespace minesweeper::replay {

/// The number that players know a stored game by.
enum class GameId : std::int64_t {};
/// Identifies a game even before it is stored, and is the offset of the byte that locks it. It is random, or for an
/// import a hash of the content.
enum class GameKey : std::int64_t {};

/// Makes a key of 62 of the bits, so that it is a valid file offset.
[[nodiscard]] constexpr GameKey gameKeyFrom(std::uint64_t bits) {
    return GameKey{static_cast<std::int64_t>(bits >> 2)};
}

/// Where a game's mines came from. `Daily` is the first try at a day's board, and any later one is `Known`.
enum class Origin : std::uint8_t { Dealt, Seeded, Known, Daily, Imported, OwnImport };

inline constexpr Names<Origin, 6> originNames{{
    {Origin::Dealt, "dealt", "origin.dealt"_text},
    {Origin::Seeded, "seeded", "origin.seeded"_text},
    {Origin::Known, "known", "origin.known"_text},
    {Origin::Daily, "daily", "button.daily"_text},
    {Origin::Imported, "imported", "origin.imported"_text},
    {Origin::OwnImport, "own-import", "origin.own_import"_text},
}};

/// The names of a stored game's results. One that was still being played counts as abandoned.
inline constexpr Names<Status, 3> resultNames{{
    {Status::Won, "won", "result.won"_text},
    {Status::Lost, "lost", "result.lost"_text},
    {Status::Playing, "abandoned", "result.abandoned"_text},
}};

/// All that is stored of a game, except its log.
struct GameRow {
    GameId id{};
    GameKey key{};
    GameFacts facts;
    Origin origin = Origin::Dealt;
    bool assisted = false;           ///< It had a hint, the odds or an undo, before its first ending or after it.
    std::optional<Summary> summary;  ///< From its first ending, or from when it was left.
    int zini = 0;
    std::optional<Date> movedAt;                 ///< Only while it is in play.
    std::optional<std::chrono::sys_days> daily;  ///< The day whose board it is.
    std::optional<Date> leftAt;                  ///< Only while it lies left unfinished, and so can be resumed.
    bool aided = false;                          ///< An aid did a part of the playing.
    std::optional<BbbvRange> bbbvRange;          ///< The 3BV that its board was picked for.
    bool areMinesSeen = false;                   ///< Its mines could be seen before its first ending.

    /// Whether it has been won or lost, even if that was undone.
    [[nodiscard]] bool hasEnded() const {
        return summary && (summary->status == Status::Won || summary->status == Status::Lost);
    }
    [[nodiscard]] bool isImported() const { return origin == Origin::Imported || origin == Origin::OwnImport; }
};

}  // namespace minesweeper::replay
