#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace minesweeper::replay {

// The envelope of a challenge: letters and digits that tell their own version and length, and end in a check value.

/// The most characters of a code, which is about what one chat message holds.
inline constexpr std::size_t longestChallengeCode = 1900;

/// Returns the code of these bytes, or nothing if it would be too long.
[[nodiscard]] std::optional<std::string> toChallengeCode(std::string_view bytes);

/// Finds where a code starts in a text: after `#c=`, or at a word that begins as codes do.
[[nodiscard]] std::optional<std::size_t> findChallengeCode(std::string_view text);

/// Returns the bytes of the code at the start of `text`, which may have been broken into lines. Throws UserError that
/// says whether it is cut short, changed, or from a newer version.
[[nodiscard]] std::string bytesOfChallengeCode(std::string_view text);

}  // namespace minesweeper::replay
