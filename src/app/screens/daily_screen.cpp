#include "app/screens/daily_screen.hpp"

#include "app/screens/items.hpp"
#include "app/screens/starting.hpp"
#include "coach/daily.hpp"
#include "store/history.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

bool keepsStreak(const GameRow& game) { return game.summary && game.summary->status == Status::Won && !game.assisted; }

}  // namespace

DailyScreen::DailyScreen(Context& context)
    : Screen(context), today_(std::chrono::floor<std::chrono::days>(context.host.date())) {
    context.store.catchUp();
    std::vector<DailyTry> tries = context.store.read(dailyTries);
    // The game in play is newer than what is stored of it, and may not have been stored at all.
    const GameRow& current = context.session->row();
    if (current.daily && context.session->game().status() != Status::Ready) {
        std::erase_if(tries, [&](const DailyTry& each) { return each.game.key == current.key; });
        if (std::ranges::count(tries, *current.daily, &DailyTry::day) == 0) tries.push_back({*current.daily, current});
    }

    std::vector<std::chrono::sys_days> won;
    for (const DailyTry& each : tries) {
        if (each.day == today_) firstTry_ = each.game;
        if (keepsStreak(each.game)) won.push_back(each.day);
    }
    const bool isBrokenToday = firstTry_ && firstTry_->summary && !keepsStreak(*firstTry_);
    streak_ = isBrokenToday ? 0 : streakOf(won, today_);
}

std::optional<Page> DailyScreen::page() {
    const bool isDecided = firstTry_ && firstTry_->summary;
    const TextKey playLabel = isDecided ? "daily.again"_text : firstTry_ ? "button.resume"_text : "daily.play"_text;
    Page page{
        .title = tr("button.daily"_text),
        .aside = dayText(today_),
        .rows = {
            {text(tr("daily.about"_text))}, {}, {figure(tr("daily.streak"_text), tr("daily.days"_text, streak_))}, {}}};
    Row buttons{mainButton(tr(playLabel), [this] { play(); }), backButton()};
    if (isDecided) page.rows.insert(page.rows.end(), {{text(lineToShare(), Tone::Accent)}, {}});
    if (isDecided && context.hasWindow()) {
        buttons.front() = button(tr(playLabel), [this] { play(); });
        buttons.insert(buttons.begin(), mainButton(tr("daily.copy"_text),
                                                   [this] { context.copy(lineToShare(), "notice.copied_line"_text); }));
    }
    page.rows.push_back(buttons);
    return page;
}

std::string DailyScreen::lineToShare() const {
    const Summary& summary = *firstTry_->summary;
    if (keepsStreak(*firstTry_))
        return tr("daily.line_won"_text, dayText(today_), secondsText(summary.time),
                  decimalText(summary.bbbvPerSecond()), streak_);
    if (summary.status == Status::Won)
        return tr("daily.line_assisted"_text, dayText(today_), secondsText(summary.time));
    return tr("daily.line_lost"_text, dayText(today_), 100 * summary.solvedBbbv / std::max(1, summary.workload.bbbv));
}

void DailyScreen::resumeFirstTry() {
    if (firstTry_->key == context.session->row().key) {
        while (!context.screens.isPlayUp()) context.screens.close();
    } else if (std::optional<ClaimedGame> claimed = claimGame(context.store, firstTry_->key)) {
        resumeGame(context, std::move(*claimed));
    } else {
        context.tell("daily.open_elsewhere"_text);
    }
}

void DailyScreen::play() {
    if (firstTry_ && !firstTry_->summary) return resumeFirstTry();
    GameSetup setup = setupFor(dailyBoard(today_));
    if (!firstTry_) {
        setup.rules = Rules::NoGuess;
        setup.origin = Origin::Daily;
        setup.daily = today_;
    }
    startGame(context, std::move(setup));
}

}  // namespace minesweeper
