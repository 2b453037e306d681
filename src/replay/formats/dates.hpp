#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

// A bad date is never an error in a replay: it is left out. A date with no time zone is kept as written, and
// stands for that time in the zone of this machine.

/// A date and time as the separate fields that a file gives. They may be out of range.
struct CalendarTime {
    int year = 0;
    int month = 0;
    int day = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int millisecond = 0;
};

/// Sets the date of a game from fields that have no zone, if they are valid.
void setDate(GameFacts& facts, const CalendarTime& time);
/// Sets the date of a game from text: ISO 8601, Arbiter's day.month.year.hour:minute:second:fraction, a date and time
/// as Windows shows them, or seconds, ms or µs since 1970.
void setDate(GameFacts& facts, std::string_view text);
[[nodiscard]] std::optional<Date> dateFromMicroseconds(std::uint64_t since1970);

/// Formats a date such as 2021-05-23T17:55:44.120Z.
[[nodiscard]] std::string toIsoTimestamp(Date date);
/// Does the same without the Z.
[[nodiscard]] std::string toIsoTimestamp(WallClock date);

}  // namespace minesweeper::replay
