#include "replay/formats/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace minesweeper::replay {
namespace {

/// The value of the first four digits. No part of a date has more.
int datePart(std::string_view digits) { return static_cast<int>(parseWholeNumber(digits.substr(0, 4)).value_or(0)); }

/// What follows the seconds in ISO 8601: a fraction, then a time zone, both optional.
std::chrono::milliseconds isoAdjustment(std::string_view rest) {
    std::chrono::milliseconds adjustment{};
    if (rest.starts_with('.')) {
        rest.remove_prefix(1);
        adjustment +=
            std::chrono::milliseconds(datePart((std::string(readWhile(decimalDigits, rest)) + "000").substr(0, 3)));
    }
    if (rest.size() >= 3 && (rest[0] == '+' || rest[0] == '-')) {
        const int minutes = rest.size() >= 5 ? datePart(rest.substr(rest.size() - 2)) : 0;
        const std::chrono::minutes zone(60 * datePart(rest.substr(1, 2)) + minutes);
        adjustment += rest[0] == '+' ? -zone : zone;
    }
    return adjustment;
}

}  // namespace

std::optional<Date> dateAt(const CalendarTime& time) {
    using namespace std::chrono;
    if (time.year < 1971 || time.year > 9998 || time.month > 12 || time.day > 31) return std::nullopt;
    // Minesweeper Clone writes 0 for some days.
    const year_month_day date{year(time.year), month(time.month), day(std::max(time.day, 1))};
    if (!date.ok() || time.hour > 23 || time.minute > 59 || time.second > 60) return std::nullopt;
    return sys_days(date) + hours(time.hour) + minutes(time.minute) + seconds(time.second) +
           milliseconds(time.millisecond);
}

std::optional<Date> dateFromMicroseconds(std::uint64_t since1970) {
    using namespace std::chrono;
    const Date date{milliseconds(since1970 / 1000)};
    if (date <= Date{} || date >= sys_days(year(9999) / January / 1)) return std::nullopt;
    return date;
}

std::optional<Date> parseReplayDate(std::string_view text) {
    if (const std::optional<std::uint64_t> number = parseWholeNumber(text)) {
        // The number of digits tells seconds from milliseconds and from microseconds.
        if (text.size() <= 11) return dateFromMicroseconds(*number * 1'000'000);
        if (text.size() <= 14) return dateFromMicroseconds(*number * 1000);
        return dateFromMicroseconds(*number);
    }
    std::array<std::string_view, 6> parts;
    for (std::string_view& part : parts) {
        text.remove_prefix(std::min(text.find_first_of(decimalDigits), text.size()));
        part = readWhile(decimalDigits, text);
    }
    const bool isYearFirst = parts[0].size() == 4;
    CalendarTime time{datePart(parts[isYearFirst ? 0 : 2]),
                      datePart(parts[1]),
                      datePart(parts[isYearFirst ? 2 : 0]),
                      datePart(parts[3]),
                      datePart(parts[4]),
                      datePart(parts[5])};
    // The first digit of Arbiter's fraction is no part of the milliseconds.
    if (text.starts_with(':') && text.size() > 2) time.millisecond = datePart(text.substr(2, 3));
    const std::optional<Date> date = dateAt(time);
    if (!date) return std::nullopt;
    return *date + isoAdjustment(text);
}

std::string toIsoTimestamp(Date date) {
    using namespace std::chrono;
    const sys_days midnight = floor<days>(date);
    const year_month_day calendar(midnight);
    const hh_mm_ss<milliseconds> clock(date - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(calendar.year()),
                       static_cast<unsigned>(calendar.month()), static_cast<unsigned>(calendar.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

}  // namespace minesweeper::replay
