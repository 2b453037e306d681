#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Says what the log itself tells of a game: whether its board was known, and whether it had help or moved mines.
[[nodiscard]] ChallengeNote challengeNoteOf(const Recording& recording);

/// Writes a game that has ended as the code of a challenge. If its moves do not fit, the code has only its progress
/// over time. Returns nothing if even that is too long, and throws UserError for a game that has not ended.
[[nodiscard]] std::optional<std::string> writeChallenge(const Recording& recording, const ChallengeNote& note);

/// Reads the code at the start of `text`. Throws UserError if it is not sound.
[[nodiscard]] Recording readChallenge(std::string_view text);

}  // namespace minesweeper::replay
