#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

// A bad date is never an error in a replay: it is left out. A date with no time zone is taken as UTC.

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

/// Converts the fields to a date, if they are valid.
[[nodiscard]] std::optional<Date> dateAt(const CalendarTime& time);
[[nodiscard]] std::optional<Date> dateFromMicroseconds(std::uint64_t since1970);
/// Parses ISO 8601, Arbiter's day.month.year.hour:minute:second:fraction, or seconds, ms or µs since 1970.
[[nodiscard]] std::optional<Date> parseReplayDate(std::string_view text);

/// Formats a date such as 2021-05-23T17:55:44.120Z.
[[nodiscard]] std::string toIsoTimestamp(Date date);

}  // namespace minesweeper::replay
