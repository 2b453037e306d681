#include "replay/formats/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <initializer_list>
#include <mutex>
#include <utility>

namespace minesweeper::replay {
namespace {

/// The value of the first four digits. No part of a date has more.
int datePart(std::string_view digits) { return static_cast<int>(parseWholeNumber(digits.substr(0, 4)).value_or(0)); }

/// Reads the fraction of a second, if there is one.
int readMilliseconds(std::string_view& text) {
    const bool isArbiters = skipPrefix(":", text);
    if (!isArbiters && !skipPrefix(".", text)) return 0;
    const std::string digits = std::string(readWhile(decimalDigits, text)) + "0000";
    return datePart(digits.substr(isArbiters ? 1 : 0, 3));  // The first of Arbiter's digits is no part of them.
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

/// Finds how far the zone is ahead of UTC in what follows the time, such as "z", "+08:00" or " pm gmt-5".
std::optional<std::chrono::minutes> zoneIn(std::string_view rest) {
    const std::size_t sign = rest.find_first_of("+-");
    if (sign == std::string_view::npos)
        return rest == "z" || mentions(rest, {"utc", "gmt"}) ? std::optional(std::chrono::minutes(0)) : std::nullopt;
    std::string_view digits = rest.substr(sign + 1);
    const std::string_view hours = readWhile(decimalDigits, digits);
    skipPrefix(":", digits);
    const std::string_view minutes = hours.size() == 4 ? hours.substr(2) : readWhile(decimalDigits, digits);
    const std::chrono::minutes zone(60 * datePart(hours.substr(0, 2)) + datePart(minutes.substr(0, 2)));
    return rest[sign] == '+' ? zone : -zone;
}

/// Reads the fields of a date in lower case, and leaves what follows the time.
CalendarTime readCalendarTime(std::string_view& text) {
    const bool isMorning = mentions(text, {"am", "a.m", "上午", "午前"});
    const bool isAfternoon = mentions(text, {"pm", "p.m", "下午", "午後"});
    const bool isAmerican = (isMorning || isAfternoon) && hasAnyOf("/", text);
    std::array<std::string_view, 6> parts;
    for (std::string_view& part : parts) {
        if (&part == &parts.back() && (text.starts_with('z') || text.starts_with('+') || text.starts_with(' '))) break;
        text.remove_prefix(std::min(text.find_first_of(decimalDigits), text.size()));
        part = readWhile(decimalDigits, text);
    }
    CalendarTime time{datePart(parts[0]), datePart(parts[1]), datePart(parts[2]),    datePart(parts[3]),
                      datePart(parts[4]), datePart(parts[5]), readMilliseconds(text)};
    if (parts[0].size() != 4) {
        std::swap(time.year, time.day);
        if (time.month > 12 || (isAmerican && time.day <= 12)) std::swap(time.month, time.day);
    }
    if ((isMorning || isAfternoon) && time.hour <= 12) time.hour = time.hour % 12 + (isAfternoon ? 12 : 0);
    return time;
}

std::optional<WallClock> wallClockAt(const CalendarTime& time) {
    using namespace std::chrono;
    if (time.year < 1971 || time.year > 9998 || time.month > 12 || time.day > 31) return std::nullopt;
    // Minesweeper Clone writes 0 for some days.
    const year_month_day date{year(time.year), month(time.month), day(std::max(time.day, 1))};
    if (!date.ok() || time.hour > 23 || time.minute > 59 || time.second > 60) return std::nullopt;
    return local_days(date) + hours(time.hour) + minutes(time.minute) + seconds(time.second) +
           milliseconds(time.millisecond);
}

/// The moment at which the clocks of this machine's zone show `time`, which must be valid.
std::optional<Date> inLocalZone(const CalendarTime& time) {
    std::tm fields{};
    fields.tm_year = time.year - 1900;
    fields.tm_mon = time.month - 1;
    fields.tm_mday = std::max(time.day, 1);
    fields.tm_hour = time.hour;
    fields.tm_min = time.minute;
    fields.tm_sec = time.second;
    fields.tm_isdst = -1;
    static std::mutex zoneMutex;  // Files are read on several threads, and mktime reloads the zone.
    const std::scoped_lock lock(zoneMutex);
    const std::time_t seconds = std::mktime(&fields);
    if (seconds == -1) return std::nullopt;
    return Date(std::chrono::seconds(seconds)) + std::chrono::milliseconds(time.millisecond);
}

}  // namespace

void setDate(GameFacts& facts, const CalendarTime& time) {
    facts.writtenDate = wallClockAt(time);
    facts.date = facts.writtenDate ? inLocalZone(time) : std::nullopt;
}

std::optional<Date> dateFromMicroseconds(std::uint64_t since1970) {
    using namespace std::chrono;
    const Date date{milliseconds(since1970 / 1000)};
    if (date <= Date{} || date >= sys_days(year(9999) / January / 1)) return std::nullopt;
    return date;
}

void setDate(GameFacts& facts, std::string_view text) {
    facts.date.reset();
    facts.writtenDate.reset();
    if (const std::optional<std::uint64_t> number = parseWholeNumber(text)) {
        // The number of digits tells seconds from milliseconds and from microseconds.
        facts.date = dateFromMicroseconds(*number * (text.size() <= 11 ? 1'000'000 : text.size() <= 14 ? 1000 : 1));
        return;
    }
    const std::string lower = lowerCase(text);
    std::string_view rest = lower;
    const CalendarTime time = readCalendarTime(rest);
    const std::optional<std::chrono::minutes> zone = zoneIn(rest);
    if (!zone) return setDate(facts, time);
    if (const std::optional<WallClock> shown = wallClockAt(time)) facts.date = Date(shown->time_since_epoch() - *zone);
}

std::string toIsoTimestamp(Date date) { return toIsoTimestamp(WallClock(date.time_since_epoch())) + 'Z'; }

std::string toIsoTimestamp(WallClock date) {
    using namespace std::chrono;
    const local_days midnight = floor<days>(date);
    const year_month_day calendar(midnight);
    const hh_mm_ss<milliseconds> clock(date - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}", static_cast<int>(calendar.year()),
                       static_cast<unsigned>(calendar.month()), static_cast<unsigned>(calendar.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       clock.subseconds().count());
}

}  // namespace minesweeper::replay
