#include <windows.h>

#include <array>

#include "platform/system_locale.hpp"
#include "platform/win32.hpp"

namespace minesweeper::platform {

std::string systemLanguages() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return fromWide(name.data());
}

std::string systemDecimalMark() {
    std::array<wchar_t, 8> mark{};
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SDECIMAL, mark.data(), static_cast<int>(mark.size()));
    return fromWide(mark.data());
}

std::string systemDayText(std::chrono::year_month_day day) {
    const SYSTEMTIME date{.wYear = static_cast<WORD>(int{day.year()}),
                          .wMonth = static_cast<WORD>(unsigned{day.month()}),
                          .wDay = static_cast<WORD>(unsigned{day.day()})};
    std::array<wchar_t, 80> text{};
    GetDateFormatEx(LOCALE_NAME_USER_DEFAULT, DATE_SHORTDATE, &date, nullptr, text.data(),
                    static_cast<int>(text.size()), nullptr);
    return fromWide(text.data());
}

bool terminalShowsUnicode() { return true; }

}  // namespace minesweeper::platform
