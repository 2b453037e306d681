#include <emscripten/val.h>

#include "platform/system_locale.hpp"

namespace minesweeper::platform {
namespace {

emscripten::val browserLocale() { return emscripten::val::global("navigator")["language"]; }

/// `kind` is a class of Intl. Some browsers report a language that Intl refuses, such as en-US@posix.
std::string formattedBy(const char* kind, const emscripten::val& value) {
    const auto locale = browserLocale().as<std::string>();
    const std::string tag = locale.substr(0, locale.find_first_of("@._"));
    if (tag.size() < 2) return {};
    return emscripten::val::global("Intl")[kind].new_(tag).call<std::string>("format", value);
}

}  // namespace

std::string systemLanguages() {
    const auto others = emscripten::val::global("navigator")["languages"].call<std::string>("join", std::string(":"));
    return browserLocale().as<std::string>() + ':' + others;
}

std::string systemDecimalMark() {
    const std::string half = formattedBy("NumberFormat", emscripten::val(0.5));
    return half.size() == 3 ? half.substr(1, 1) : "";
}

std::string systemDayText(std::chrono::year_month_day day) {
    const emscripten::val date =
        emscripten::val::global("Date").new_(int{day.year()}, unsigned{day.month()} - 1, unsigned{day.day()});
    return formattedBy("DateTimeFormat", date);
}

}  // namespace minesweeper::platform
