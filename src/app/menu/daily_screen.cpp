#include "app/menu/daily_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/commands/clipboard.hpp"
#include "app/commands/game_starter.hpp"
#include "coach/practice/daily.hpp"
#include "store/tables/history.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

bool keepsStreak(const replay::GameRow& game) {
    return game.summary && game.summary->status == Status::Won && !game.assisted && !game.facts.isMarkedUnfair;
}

play::GameSetup setupOfDay(std::chrono::sys_days day) {
    play::GameSetup setup = play::setupFor(coach::dailyBoard(day));
    setup.rules = dealing::Rules::NoGuess;
    setup.opensAtStart = true;
    return setup;
}

std::chrono::year_month monthOf(std::chrono::year_month_day day) { return day.year() / day.month(); }

}  // namespace

DailyScreen::DailyScreen(const ScreenContext& context, store::Store& store, const play::Session& inPlay)
    : Screen(context),
      store_(&store),
      keyInPlay_(inPlay.row().key),
      today_(std::chrono::floor<std::chrono::days>(context.host.date())) {
    store_->waitForWrites();
    std::optional<std::vector<store::DailyAttempt>> stored = store_->tryRead(store::dailyAttempts);
    if (!stored) throwUserError("list.unreadable"_text);  // Or it would offer a second first try.
    std::vector<store::DailyAttempt>& tries = *stored;
    // The game in play is newer than what is stored of it, and may not have been stored at all.
    const replay::GameRow& current = inPlay.row();
    if (current.daily && inPlay.game().status() != Status::Ready) {
        std::erase_if(tries, [&](const store::DailyAttempt& each) { return each.game.key == current.key; });
        if (std::ranges::count(tries, *current.daily, &store::DailyAttempt::day) == 0)
            tries.push_back({*current.daily, current});
    }

    for (const store::DailyAttempt& each : tries) {
        if (each.day == today_) firstTry_ = each.game;
        if (keepsStreak(each.game)) won_.push_back(each.day);
    }
    const bool isBrokenToday = firstTry_ && firstTry_->summary && !keepsStreak(*firstTry_);
    streak_ = isBrokenToday ? 0 : coach::streakOf(won_, today_);
}

view::Page DailyScreen::todaysPage() {
    const bool isDecided = firstTry_ && firstTry_->summary;
    TextKey playLabel = "daily.play"_text;
    if (firstTry_) playLabel = isDecided ? "daily.again"_text : "button.resume"_text;
    view::Page page{.title = tr("button.daily"_text),
                    .aside = tr(wording::dayText(today_)),
                    .rows = {{view::Text{tr("daily.about"_text)}},
                             {view::Fact{tr("daily.streak"_text), tr("daily.days"_text, streak_)}}}};
    if (isDecided) page.rows.push_back({view::Text{lineToShare(), view::Tone::Accent}});
    const view::Button calendar{tr("daily.past"_text), [this] {
                                    month_ = monthOf(today_);
                                    focus().reset();
                                }};
    const view::Callback start = [this] { play(); };
    if (isDecided && has(view::Ability::Clipboard)) {
        const view::Callback copy = [this] { clipboard().copy(lineToShare(), "notice.copied_line"_text); };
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
        if (next > monthOf(today_) || next.year() < year(2000)) return nullptr;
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
    if (std::ranges::count(won_, day) > 0) {
        button.label += " " + wonMark();
        button.tone = view::Tone::Good;
    }
    if (day < today_) button.onChoose = [this, day] { games().start(setupOfDay(day)); };
    if (day == today_) button.onChoose = [this] { play(); };
    return day == today_ ? view::focusedFirst(button) : button;
}

void DailyScreen::onBack() {
    if (month_) {
        month_.reset();
        focus().reset();
    } else {
        Screen::onBack();
    }
}

std::string DailyScreen::lineToShare() const {
    const replay::Summary& summary = *firstTry_->summary;
    // It goes to friends in other countries, so its day is written in the one way that all read alike.
    const std::string day = wording::Wording::in(wording::englishLanguage)(wording::dayText(today_));
    if (keepsStreak(*firstTry_))
        return tr("daily.line_won"_text, day, wording::secondsText(summary.time),
                  wording::decimalText(summary.bbbvPerSecond()), streak_);
    if (summary.status == Status::Won) return tr("daily.line_assisted"_text, day, wording::secondsText(summary.time));
    return tr("daily.line_lost"_text, day, 100 * summary.solvedBbbv / std::max(1, summary.metrics.bbbv));
}

void DailyScreen::resumeFirstTry() {
    if (firstTry_->key == keyInPlay_) {
        go(BackToBoard{});
    } else if (std::optional<store::ClaimedGame> claimed = store::claimGame(*store_, firstTry_->key)) {
        games().resume(std::move(*claimed));
    } else {
        tell({"daily.open_elsewhere"_text});
    }
}

void DailyScreen::play() {
    if (firstTry_ && !firstTry_->summary) {
        resumeFirstTry();
        return;
    }
    play::GameSetup setup = setupOfDay(today_);
    if (!firstTry_) {
        setup.origin = replay::Origin::Daily;
        setup.daily = today_;
    }
    games().start(std::move(setup));
}

}  // namespace minesweeper::app
