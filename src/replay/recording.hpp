#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "dealing/rules.hpp"
#include "engine/message.hpp"
#include "replay/log.hpp"

namespace minesweeper::replay {

using Date = std::chrono::sys_time<std::chrono::milliseconds>;

/// A date and time with no zone, as a wall clock showed it.
using WallClock = std::chrono::local_time<std::chrono::milliseconds>;

/// The size of a cell, in pixels, in the pointer positions of our own games.
inline constexpr int standardCellSize = 16;

/// The game modes that replay files know, with the numbers that EVF and RMV give them.
enum class ReplayMode : std::uint16_t {
    Standard = 0,
    KnownBoard = 1,  ///< The player could know the mines beforehand.
    Cheat = 2,
    Density = 3,
    Windows7 = 4,  ///< The first reveal is an opening.
    NoGuess = 5,
    StrictNoGuess = 6,       ///< No guess is needed, and any guess loses.
    StrictForcedGuess = 7,   ///< A forced guess never loses, and a needless one always does.
    SafeForcedGuess = 8,     ///< A forced guess never loses.
    ForgivingNoGuess = 9,    ///< No guess is needed, and none loses.
    ForgivingAnyGuess = 10,  ///< No guess loses, forced or not.
    NoRules = 65535,
};

/// Another program that recorded a game.
struct SourceProgram {
    std::string name = "Unknown";
    std::string encoding = "utf-8";  ///< Of the text in its file.
    friend bool operator==(const SourceProgram&, const SourceProgram&) = default;
};

/// What the link of a challenge says of its game.
struct ChallengeNote {
    bool isFirstTry = true;
    bool hadHelp = false;
    bool wasDealtAgain = false;       ///< The mines moved in play, so the board may now need a guess.
    std::optional<GameTime> replyTo;  ///< The time of the game that it raced, if it is sent back.

    friend constexpr bool operator==(ChallengeNote, ChallengeNote) = default;
};

// The names of the `SourceProgram` of a game that came in a challenge. An outline has only its progress over time, and
// its moves are stand-ins that open cells at that pace.
inline constexpr std::string_view challengeSource = "Minesweeper challenge";
inline constexpr std::string_view outlineSource = "Minesweeper challenge, progress only";

/// The metadata of a game: all that is known of it besides its log.
struct GameFacts {
    Difficulty difficulty;
    dealing::Rules rules = dealing::Rules::Random;
    int cellSize = standardCellSize;
    std::optional<Date> date;  ///< When it began.
    std::string player;
    std::string country;             ///< As its file gave it: a name or two letters.
    std::string tournament;          ///< The token that enters the game in a tournament.
    std::optional<ReplayMode> mode;  ///< Set only if `rules` does not imply it.
    bool isMarkedUnfair = false;     ///< A replay file's mark: it does not vouch that the win was fair.
    /// Set if its file gives a date with no zone, which is shown as written. `date` is then that time in the reader's
    /// zone.
    std::optional<WallClock> writtenDate;
    std::optional<SourceProgram> source;     ///< Nothing if this program recorded it.
    std::optional<ChallengeNote> challenge;  ///< Only of a game that has just been read from a link. It is not stored.
    friend bool operator==(const GameFacts&, const GameFacts&) = default;
};

[[nodiscard]] inline bool isOutline(const GameFacts& facts) {
    return facts.source && facts.source->name == outlineSource;
}
[[nodiscard]] inline bool isChallenge(const GameFacts& facts) {
    return isOutline(facts) || (facts.source && facts.source->name == challengeSource);
}

/// Throws UserError for an outline, whose moves are not the player's.
inline void checkHasMoves(const GameFacts& facts) {
    if (isOutline(facts)) throwUserError("challenge.outline"_text);
}

/// A whole game, ours or from another program.
struct Recording {
    GameFacts facts;
    Log log;
    friend bool operator==(const Recording&, const Recording&) = default;
};

}  // namespace minesweeper::replay
