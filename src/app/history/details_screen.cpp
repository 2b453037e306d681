#include "app/history/details_screen.hpp"

#include "app/commands/challenges.hpp"
#include "app/commands/game_starter.hpp"
#include "coach/review/luck.hpp"
#include "replay/formats/files.hpp"
#include "solver/clicks/zini.hpp"
#include "store/live_game.hpp"
#include "store/tables/settings.hpp"
#include "wording/figures.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

DetailsScreen::DetailsScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                             replay::Recording recording, std::optional<replay::Origin> origin,
                             std::optional<replay::GameKey> key)
    : Screen(context),
      store_(&store),
      recording_(std::move(recording)),
      origin_(origin),
      key_(key),
      played_(recording_),
      summary_(played_.summary()) {
    if (replay::isOutline(recording_.facts)) return;
    if (summary_.status == Status::Won) fewest_.emplace(jobs, recording_, summary_.clicks.total());
    countingZini_ =
        jobs.start([layout = played_.game().layout()](const std::stop_token&) { return solver::ziniOf(*layout); },
                   [this](int zini) { zini_ = zini; });
    countingPluck_ = jobs.startInSteps(
        [recording = recording_](const std::stop_token&) { return coach::luckOf(recording); },
        [this](std::optional<double> pluck) { pluck_ = pluck ? tr(wording::decimalText(*pluck)) : "-"; });
}

std::optional<view::Page> DetailsScreen::page() {
    const replay::GameFacts& facts = recording_.facts;
    Message about = named(dealing::rulesNames, facts.rules).label;
    const auto add = [&](const Message& part) { about = makeMessage("details.and"_text, about, part); };
    if (replay::isChallenge(facts)) {
        add("challenge.kind"_text);
    } else if (origin_ && origin_ != replay::Origin::Dealt) {
        add(named(replay::originNames, *origin_).label);
    }
    if (played_.isAssisted()) add("details.assisted"_text);
    if (summary_.isFlagless() && summary_.status == Status::Won) add("details.flagless"_text);
    if (!facts.player.empty()) add(excerpt(facts.player));

    view::Page page{
        .title = tr("details.and"_text, wording::nameOf(facts.difficulty), wording::resultLabel(summary_.status)),
        .aside = tr(wording::dateText(facts)),
        .width = view::Page::Width::Wide,
        .rows = {{view::Text{tr(about), view::Tone::Accent}}}};
    // The figures would tell something of a board that can still be played for a record.
    if (key_ && summary_.status == Status::Playing && origin_ != replay::Origin::Imported &&
        origin_ != replay::Origin::OwnImport) {
        page.rows.push_back({view::Text{tr("details.unfinished"_text, wording::secondsText(summary_.time))}});
        page.foot = {buttons()};
        return page;
    }
    if (replay::isOutline(facts)) {
        page.rows.push_back({view::Headline{tr(wording::secondsText(summary_.time))}});
        page.rows.push_back({view::Text{wording::asSentence(tr("challenge.outline"_text))}});
        const view::Callback race = [this] { games().race(recording_); };
        page.foot = {
            {view::mainButton(tr("button.race"_text), summary_.status == Status::Won ? race : nullptr), backButton()}};
        return page;
    }
    if (fewest_) {
        page.rows.push_back({fewest_->sentence(translator())});
        view::Row& offers = page.rows.emplace_back(fewest_->buttons(translator(), navigator()));
        offers.emplace_back(
            view::Button{tr("challenge.send"_text), [this] { context().challenges.send(recording_, origin_); }});
    }
    for (const wording::Figure& each : wording::figuresOfGame(facts.difficulty, summary_, zini_.value_or(0))) {
        const bool isAwaited = each.label == "figure.zini"_text && !zini_;
        page.rows.push_back(
            {view::Fact{tr(each.label), isAwaited ? "…" : tr(each.value), tr(each.about), view::Fact::Style::Line}});
    }
    page.rows.push_back(
        {view::Fact{tr("figure.pluck"_text), pluck_, tr("figure.pluck.about"_text), view::Fact::Style::Line}});
    page.foot = {buttons()};
    return page;
}

view::Row DetailsScreen::buttons() {
    const auto watch = [this] { go(ReplayOf{recording_, origin_}); };
    const auto review = [this] { go(ReviewOf{recording_}); };
    const auto playBoard = [this] { games().playBoardOf(recording_); };
    const auto share = [this] { go(ShareOf{replay::boardIn(recording_)}); };
    const auto keep = [this] { go(ImportOf{.recording = recording_}); };
    view::Row row{view::mainButton(tr("button.watch"_text), showingMines(watch)),
                  view::Button{tr("button.review"_text), showingMines(review)},
                  view::Button{tr("button.play_board"_text), showingMines(playBoard)},
                  view::Button{tr("code.button"_text), showingMines(share)},
                  view::Button{tr("button.save_as"_text), showingMines([this] { save(); })}};
    if (summary_.status == Status::Won)
        row.insert(row.begin() + 2, view::Button{tr("button.race"_text), [this] { games().race(recording_); }});
    if (!origin_) row.emplace_back(view::Button{tr("button.import"_text), keep});
    row.push_back(backButton());
    return row;
}

view::Callback DetailsScreen::showingMines(view::Callback show) {
    return [this, show = std::move(show)] {
        if (key_ && !played_.hasEnded()) store::noteMinesSeen(*store_, *key_);
        show();
    };
}

void DetailsScreen::save() {
    replay::Recording recording = recording_;
    if (recording.facts.player.empty() && origin_ && origin_ != replay::Origin::Imported) {
        store_->waitForWrites();  // The name may have been typed just now.
        recording.facts.player = store_->read(store::playerName);
    }
    go(SaveFormatOf{std::move(recording)});
}

}  // namespace minesweeper::app
