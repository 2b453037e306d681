#include "wording/local_time.hpp"

#include <algorithm>
#include <ctime>
#include <sstream>

#include "engine/message.hpp"
#include "engine/text.hpp"

namespace minesweeper::wording {
namespace {

replay::Date midnightOf(std::tm day) {
    day.tm_hour = 0;
    day.tm_min = 0;
    day.tm_sec = 0;
    day.tm_isdst = -1;
    return replay::Date(std::chrono::seconds(std::mktime(&day)));
}

}  // namespace

std::chrono::sys_days localDayOf(replay::Date date) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count();
    const std::tm* const local = std::localtime(&seconds);
    if (local == nullptr) return std::chrono::floor<std::chrono::days>(date);
    return std::chrono::year(local->tm_year + 1900) / (local->tm_mon + 1) / local->tm_mday;
}

replay::Date startOfLocalDay(replay::Date date) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count();
    const std::tm* const local = std::localtime(&seconds);
    return local != nullptr ? midnightOf(*local) : date;
}

replay::Date parseStartOfDay(std::string_view text) {
    std::string numbers = normaliseInput(text);
    std::ranges::replace_if(
        numbers, [](char each) { return each == '-' || each == '/' || each == '.'; }, ' ');
    std::istringstream input(numbers);
    int year = 0;
    int month = 0;
    int day = 0;
    std::string rest;
    const bool hasThreeNumbers = input >> year >> month >> day && !(input >> rest);
    const bool isInRange = year >= 1970 && year <= 2999 && month <= 12 && day <= 31;
    if (!hasThreeNumbers || !isInRange || !(std::chrono::year(year) / month / day).ok())
        throwUserError("error.not_a_day"_text, excerpt(text));
    std::tm local{};
    local.tm_year = year - 1900;
    local.tm_mon = month - 1;
    local.tm_mday = day;
    return midnightOf(local);
}

}  // namespace minesweeper::wording
