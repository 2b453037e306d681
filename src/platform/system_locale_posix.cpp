#include <ctime>
#include <iomanip>
#include <locale>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "engine/text.hpp"
#include "platform/system.hpp"
#include "platform/system_locale.hpp"

namespace minesweeper::platform {
namespace {

/// `category` is a variable such as LC_TIME.
std::string localeNameFor(const char* category) {
    for (const char* const variable : {"LC_ALL", category, "LANG"}) {
        if (const std::optional<std::string> name = environmentVariable(variable)) return *name;
    }
    return "C";
}

/// Nothing for C, which is no country's, or for one that is not installed.
std::optional<std::locale> localeFor(const char* category) {
    const std::string name = localeNameFor(category);
    if (name == "C" || name == "POSIX" || name.starts_with("C.")) return std::nullopt;
    try {
        return std::locale(name);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

}  // namespace

// LANGUAGE overrides any locale but C, as it does for other programs.
std::string systemLanguages() {
    const std::string name = localeNameFor("LC_MESSAGES");
    if (name == "C") return {};
    return environmentVariable("LANGUAGE").value_or(name);
}

std::string systemDecimalMark() {
    const std::optional<std::locale> locale = localeFor("LC_NUMERIC");
    if (!locale) return {};
    return {std::use_facet<std::numpunct<char>>(*locale).decimal_point()};
}

std::string systemDayText(std::chrono::year_month_day day) {
    const std::optional<std::locale> locale = localeFor("LC_TIME");
    if (!locale) return {};
    std::tm date{};
    date.tm_year = int{day.year()} - 1900;
    date.tm_mon = static_cast<int>(unsigned{day.month()}) - 1;
    date.tm_mday = static_cast<int>(unsigned{day.day()});
    std::ostringstream text;
    text.imbue(*locale);
    text << std::put_time(&date, "%x");
    return text.str();
}

bool terminalShowsUnicode() {
    const std::string name = lowerCase(localeNameFor("LC_CTYPE"));
    return name.find("utf-8") != std::string::npos || name.find("utf8") != std::string::npos;
}

}  // namespace minesweeper::platform
