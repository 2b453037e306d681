#include "app/menu/daily_screen.hpp"

#include "coach/daily.hpp"
#include "store/history.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

bool keepsStreak(const GameRow& game) { return game.summary && game.summary->status == Status::Won && !game.assisted; }

}  // namespace

DailyScreen::DailyScreen(Stage& stage, Store& store, const Session& inPlay)
    : Screen(stage),
      store_(&store),
      keyInPlay_(inPlay.row().key),
      today_(std::chrono::floor<std::chrono::days>(stage.host().date())) {
    store_->catchUp();
    std::optional<std::vector<DailyTry>> stored = store_->tryRead(dailyTries);
    if (!stored) refuse("list.unreadable"_text);  // Or it would offer a second first try.
    std::vector<DailyTry>& tries = *stored;
    // The game in play is newer than what is stored of it, and may not have been stored at all.
    const GameRow& current = inPlay.row();
    if (current.daily && inPlay.game().status() != Status::Ready) {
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
    TextKey playLabel = "daily.play"_text;
    if (firstTry_) playLabel = isDecided ? "daily.again"_text : "button.resume"_text;
    Page page{.title = tr("button.daily"_text),
              .aside = dayText(today_),
              .rows = {{Text{tr("daily.about"_text)}}, {Statistic{tr("daily.streak"_text), tr("daily.days"_text, streak_)}}}};
    if (isDecided) page.rows.push_back({Text{lineToShare(), Tone::Accent}});
    const Response start = [this] { play(); };
    if (isDecided && has(Ability::Clipboard)) {
        const Response copy = [this] { stage().copy(lineToShare(), "notice.copied_line"_text); };
        page.foot = {{mainButton(tr("daily.copy"_text), copy), Button{tr(playLabel), start}, backButton()}};
    } else {
        page.foot = {{mainButton(tr(playLabel), start), backButton()}};
    }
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
    if (firstTry_->key == keyInPlay_) {
        stage().go(BackToBoard{});
    } else if (std::optional<ClaimedGame> claimed = claimGame(*store_, firstTry_->key)) {
        stage().go(ResumeOf{std::move(*claimed)});
    } else {
        tell({"daily.open_elsewhere"_text});
    }
}

void DailyScreen::play() {
    if (firstTry_ && !firstTry_->summary) {
        resumeFirstTry();
        return;
    }
    GameSetup setup = setupFor(dailyBoard(today_));
    if (!firstTry_) {
        setup.rules = Rules::NoGuess;
        setup.origin = Origin::Daily;
        setup.daily = today_;
    }
    stage().go(GameOf{std::move(setup)});
}

}  // namespace minesweeper
