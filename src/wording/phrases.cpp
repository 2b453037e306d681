#include "wording/phrases.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <ctime>

namespace minesweeper::wording {
namespace {

/// Null if it is not known. The next call overwrites it.
const std::tm* localTimeOf(std::optional<replay::Date> date) {
    if (!date) return nullptr;
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(*date).time_since_epoch().count();
    return std::localtime(&seconds);
}

/// For the alphabets whose capitals lie at a fixed distance: Latin-1 and Russian.
char32_t capitalOf(char32_t letter) {
    const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    const bool isSmall = within(U'a', U'z') || (within(U'à', U'þ') && letter != U'÷') || within(U'а', U'я');
    return isSmall ? letter - (U'a' - U'A') : letter;
}

}  // namespace

std::string clockText(replay::GameTime time) {
    const auto seconds = time.count() / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Message secondsText(replay::GameTime time) {
    return makeMessage("unit.seconds"_text, secondsFigure(replay::inSeconds(time)));
}

Message secondsFigure(double seconds) {
    const long long hundredths = std::llround(1000 * seconds) / 10;
    return withDecimalMark(fmt::format("{}.{:02}", hundredths / 100, hundredths % 100));
}

Message dateText(std::optional<replay::Date> date) {
    const std::tm* const local = localTimeOf(date);
    if (local == nullptr) return {};
    const std::string time = fmt::format("{:02}:{:02}", local->tm_hour, local->tm_min);
    return makeMessage("format.date"_text, localDayText(date), time);
}

Message dateText(const replay::GameFacts& facts) {
    if (!facts.writtenDate) return dateText(facts.date);
    const auto day = std::chrono::floor<std::chrono::days>(*facts.writtenDate);
    const std::chrono::hh_mm_ss clock(*facts.writtenDate - day);
    const std::string time = fmt::format("{:02}:{:02}", clock.hours().count(), clock.minutes().count());
    return makeMessage("format.date"_text, dayText(std::chrono::year_month_day(day)), time);
}

Message localDayText(std::optional<replay::Date> date) {
    const std::tm* const local = localTimeOf(date);
    if (local == nullptr) return {};
    return dayText(std::chrono::year(local->tm_year + 1900) / (local->tm_mon + 1) / local->tm_mday);
}

Message dayText(std::chrono::year_month_day day) {
    return makeMessage("format.day"_text, int{day.year()}, fmt::format("{:02}", unsigned{day.month()}),
                       fmt::format("{:02}", unsigned{day.day()}));
}

TextKey resultLabel(Status status) {
    return named(replay::resultNames, status == Status::Ready ? Status::Playing : status).label;
}

TextKey kindOf(const replay::GameRow& game) {
    if (replay::isChallenge(game.facts)) return "challenge.kind"_text;
    const bool isOnlyKnown = game.origin == replay::Origin::Known && game.facts.rules == dealing::Rules::Random;
    return isOnlyKnown || game.origin == replay::Origin::Daily ? named(replay::originNames, game.origin).label
                                                               : named(dealing::rulesNames, game.facts.rules).label;
}

std::optional<TextKey> standingLabel(replay::Standing standing) {
    if (standing == replay::Standing::Counts) return std::nullopt;
    return named(replay::standingNames, standing).label;
}

std::optional<TextKey> standingSentence(replay::Standing standing) {
    switch (standing) {
        case replay::Standing::OneClick: return "end.no_record_one_click"_text;
        case replay::Standing::ChosenBbbv: return "end.no_record_bbbv"_text;
        case replay::Standing::Aided: return "end.no_record_aided"_text;
        case replay::Standing::MarkedUnfair: return "end.no_record_unfair"_text;
        case replay::Standing::KnownBoard: return "end.no_record_known"_text;
        case replay::Standing::Assisted: return "end.no_record_assisted"_text;
        case replay::Standing::OtherPlayer: return "end.no_record_other"_text;
        case replay::Standing::Counts: break;
    }
    return std::nullopt;
}

Message nameOf(Difficulty difficulty) {
    const TextKey label = labelOf(difficulty == classicBeginner ? beginner : difficulty);
    return makeMessage("difficulty.name"_text, label, difficulty.grid.width, difficulty.grid.height);
}

Message boardSizeText(Difficulty difficulty) {
    return makeMessage("difficulty.size"_text, difficulty.mines, difficulty.grid.width, difficulty.grid.height);
}

Message rangeText(BbbvRange range) { return makeMessage("bbbv.range"_text, range.least, range.most); }

std::string asSentence(std::string_view text) {
    std::u32string characters = decodeUtf8(text);
    if (!characters.empty()) characters.front() = capitalOf(characters.front());
    return toUtf8(characters);
}

}  // namespace minesweeper::wording
