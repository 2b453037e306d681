#include "wording/phrases.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <ctime>

namespace minesweeper {

std::string clockText(GameTime time) {
    const auto seconds = time.count() / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Message secondsText(GameTime time) {
    return say("unit.seconds"_text, secondsFigure(std::chrono::duration<double>(time).count()));
}

std::string secondsFigure(double seconds) {
    const long long hundredths = std::llround(1000 * seconds) / 10;
    return fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
}

std::string decimalText(double value, int decimals) { return fmt::format("{:.{}f}", value, decimals); }

std::string dateText(std::optional<Date> date) {
    const std::time_t seconds = date ? std::chrono::floor<std::chrono::seconds>(*date).time_since_epoch().count() : 0;
    const std::tm* const local = date ? std::localtime(&seconds) : nullptr;
    if (local == nullptr) return {};
    return fmt::format("{}-{:02}-{:02} {:02}:{:02}", local->tm_year + 1900, local->tm_mon + 1, local->tm_mday,
                       local->tm_hour, local->tm_min);
}

std::string dayText(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

TextKey resultLabel(Status status) {
    return named(resultNames, status == Status::Ready ? Status::Playing : status).label;
}

TextKey kindOf(const GameRow& game) {
    const bool isOnlyKnown = game.origin == Origin::Known && game.facts.rules == Rules::Random;
    return isOnlyKnown || game.origin == Origin::Daily ? named(originNames, game.origin).label
                                                       : named(rulesNames, game.facts.rules).label;
}

Message nameOf(Difficulty difficulty) {
    const TextKey label = labelOf(difficulty == classicBeginner ? beginner : difficulty);
    return say("difficulty.name"_text, label, difficulty.grid.width, difficulty.grid.height);
}

Message sizeOf(Difficulty difficulty) {
    return say("difficulty.size"_text, difficulty.mines, difficulty.grid.width, difficulty.grid.height);
}

Message rangeText(BbbvRange range) { return say("bbbv.range"_text, range.least, range.most); }

TextKey sideOf(Cell cell, Cell from) {
    constexpr std::array sides{"side.up_left"_text,   "side.up"_text,   "side.up_right"_text,
                               "side.left"_text,      TextKey{},        "side.right"_text,
                               "side.down_left"_text, "side.down"_text, "side.down_right"_text};
    return sides.at(3 * (cell.row - from.row + 1) + cell.column - from.column + 1);
}

std::string asSentence(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace minesweeper
