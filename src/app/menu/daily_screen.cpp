#include "app/menu/daily_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/commands/challenges.hpp"
#include "app/commands/clipboard.hpp"
#include "app/commands/game_starter.hpp"
#include "coach/practice/daily.hpp"
#include "replay/standing.hpp"
#include "wording/local_time.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

play::DailyTries triesOf(store::Store& store, const play::Session& inPlay) {
    store.waitForWrites();
    return play::DailyTries::of(store, inPlay.rowIfBegun());
}

play::GameSetup setupOfDay(std::chrono::sys_days day) {
    play::GameSetup setup = play::setupFor(coach::dailyBoard(day));
    setup.rules = dealing::Rules::NoGuess;
    setup.opensAtStart = true;
    setup.daily = day;
    return setup;
}

std::chrono::year_month monthOf(std::chrono::year_month_day day) { return day.year() / day.month(); }

}  // namespace

DailyScreen::DailyScreen(const ScreenContext& context, store::Store& store, const play::Session& inPlay)
    : Screen(context), store_(&store), keyInPlay_(inPlay.row().key), tries_(triesOf(store, inPlay)) {}

std::chrono::sys_days DailyScreen::today() const { return wording::localDayOf(host().date()); }

std::optional<view::Instant> DailyScreen::nextWake() const {
    const replay::Date date = host().date();
    // A day has 23 to 25 hours.
    return now() + (wording::startOfLocalDay(wording::startOfLocalDay(date) + 36h) - date);
}

view::Page DailyScreen::todaysPage() {
    const std::chrono::sys_days day = today();
    TextKey playLabel = "daily.play"_text;
    if (tries_.isTried(day)) playLabel = tries_.isDecided(day) ? "daily.again"_text : "button.resume"_text;
    view::Page page{.title = tr("button.daily"_text),
                    .aside = tr(wording::dayText(day)),
                    .rows = {{view::Text{tr("daily.about"_text)}},
                             {view::Fact{tr("daily.streak"_text), tr("daily.days"_text, tries_.streakOn(day))}}}};
    std::optional<std::string> line = lineToShare();
    if (const std::optional<std::string> link = context().challenges.linkWith("?daily"); line && link)
        *line += " " + *link;
    if (line) page.rows.push_back({view::Text{*line, view::Tone::Accent}});
    const view::Button calendar{tr("daily.past"_text), [this] {
                                    month_ = monthOf(today());
                                    focus().reset();
                                }};
    const view::Callback start = [this] { play(today()); };
    if (line && has(view::Ability::Clipboard)) {
        const view::Callback copy = [this, text = *line] { clipboard().copy(text, "notice.copied_line"_text); };
        page.foot = {{view::mainButton(tr("daily.copy"_text), copy), view::Button{tr(playLabel), start}, calendar,
                      backButton()}};
    } else {
        page.foot = {{view::mainButton(tr(playLabel), start), calendar, backButton()}};
    }
    return page;
}

view::Page DailyScreen::calendarPage(std::chrono::year_month month) {
    using namespace std::chrono;
    const auto turnBy = [this, month](int step) -> view::Callback {
        const year_month next = month + months(step);
        if (next > monthOf(today()) || next.year() < year(2000)) return nullptr;
        return [this, next] { month_ = next; };
    };
    const sys_days first = month / 1;
    view::Page page{
        .title = tr("daily.calendar"_text, int{month.year()}, fmt::format("{:02}", unsigned{month.month()})),
        .rows = {{view::Text{tr("daily.past_about"_text, wonMark()), view::Tone::Quiet}}, {}},
        .foot = {{view::Button{tr("daily.earlier"_text), turnBy(-1)}, view::Button{tr("daily.later"_text), turnBy(1)},
                  backButton()}}};
    for (const TextKey name :
         {"weekday.monday"_text, "weekday.tuesday"_text, "weekday.wednesday"_text, "weekday.thursday"_text,
          "weekday.friday"_text, "weekday.saturday"_text, "weekday.sunday"_text}) {
        page.rows.back().emplace_back(view::Heading{tr(name)});
    }
    // Always six weeks, so that the buttons under them stay where they are.
    const sys_days monday = first - (weekday(first) - Monday);
    for (sys_days day = monday; day < monday + weeks(6); day += days(1)) {
        if (weekday(day) == Monday) page.rows.emplace_back();
        page.rows.back().push_back(monthOf(day) == month ? dayButton(day) : view::Button{});
    }
    for (view::Row& week : std::span(page.rows).subspan(1)) week.front().isInGrid = true;
    return page;
}

view::Item DailyScreen::dayButton(std::chrono::sys_days day) {
    view::Button button{std::to_string(unsigned{std::chrono::year_month_day(day).day()})};
    if (tries_.isWon(day)) {
        button.label += " " + wonMark();
        button.tone = view::Tone::Good;
    }
    if (day <= today()) button.onChoose = [this, day] { play(day); };
    return day == today() ? view::focusedFirst(button) : button;
}

void DailyScreen::onBack() {
    if (month_) {
        month_.reset();
        focus().reset();
    } else {
        Screen::onBack();
    }
}

std::optional<std::string> DailyScreen::lineToShare() const {
    std::optional<std::string> line;
    for (const auto& [day, game] : tries_.firstTries()) {
        if (!game || !game->summary || !tries_.isDecided(day)) continue;
        // A first try that began before midnight ends on the next day.
        if (game->key == keyInPlay_ && game->origin == replay::Origin::Daily) return lineFor(day, *game);
        if (day == today()) line = lineFor(day, *game);
    }
    return line;
}

std::string DailyScreen::lineFor(std::chrono::sys_days day, const replay::GameRow& game) const {
    const replay::Summary& summary = game.summary.value();
    // It goes to friends in other countries, so its day is written in the one way that all read alike.
    const std::string date = wording::Wording::in(wording::englishLanguage)(wording::dayText(day));
    if (replay::canSetRecord(game))
        return tr("daily.line_won"_text, date, wording::secondsText(summary.time),
                  wording::decimalText(summary.bbbvPerSecond()), tries_.streakOn(day));
    if (summary.status == Status::Won) return tr("daily.line_assisted"_text, date, wording::secondsText(summary.time));
    return tr("daily.line_lost"_text, date, 100 * summary.solvedBbbv / std::max(1, summary.metrics.bbbv));
}

void DailyScreen::resume(replay::GameKey key) {
    if (key == keyInPlay_) {
        go(BackToBoard{});
    } else if (std::optional<store::ClaimedGame> claimed = store::claimGame(*store_, key)) {
        games().resume(std::move(*claimed));
    } else {
        tell({"daily.open_elsewhere"_text});
    }
}

void DailyScreen::play(std::chrono::sys_days day) {
    const bool isTried = tries_.isTried(day);
    if (isTried && !tries_.isDecided(day)) {
        resume(tries_.firstTries().at(day).value().key);
        return;
    }
    play::GameSetup setup = setupOfDay(day);
    if (!isTried && day == today()) setup.origin = replay::Origin::Daily;
    games().start(std::move(setup));
}

}  // namespace minesweeper::app
