#include "app/history/details_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "coach/review/luck.hpp"
#include "replay/formats/files.hpp"
#include "replay/zini.hpp"
#include "store/import/import_game.hpp"
#include "wording/figures.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

DetailsScreen::DetailsScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                             replay::Recording recording, std::optional<replay::Origin> origin)
    : Screen(context),
      store_(&store),
      recording_(std::move(recording)),
      origin_(origin),
      played_(recording_),
      summary_(played_.summary()) {
    countingZini_ =
        jobs.start([layout = played_.game().layout()](const std::stop_token&) { return replay::ziniOf(*layout); },
                   [this](int zini) { zini_ = zini; });
    countingPluck_ = jobs.startInSteps(
        [recording = recording_](const std::stop_token&) { return coach::luckOf(recording); },
        [this](std::optional<double> pluck) { pluck_ = pluck ? tr(wording::decimalText(*pluck)) : "-"; });
}

std::optional<view::Page> DetailsScreen::page() {
    const replay::GameFacts& facts = recording_.facts;
    Message about = named(dealing::rulesNames, facts.rules).label;
    const auto add = [&](const Message& part) { about = makeMessage("details.and"_text, about, part); };
    if (origin_ && origin_ != replay::Origin::Dealt) add(named(replay::originNames, *origin_).label);
    if (played_.isAssisted()) add("details.assisted"_text);
    if (summary_.isFlagless() && summary_.status == Status::Won) add("details.flagless"_text);
    if (!facts.player.empty()) add(excerpt(facts.player));

    view::Page page{
        .title = tr("details.and"_text, wording::nameOf(facts.difficulty), wording::resultLabel(summary_.status)),
        .aside = tr(wording::dateText(facts.date)),
        .width = view::Page::Width::Wide,
        .rows = {{view::Text{tr(about), view::Tone::Accent}}}};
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
    view::Row row{view::mainButton(tr("button.watch"_text),
                                   [this] {
                                       go(ReplayOf{recording_, origin_});
                                   }),
                  view::Button{tr("button.review"_text), [this] { go(ReviewOf{recording_}); }},
                  view::Button{tr("button.play_board"_text), [this] { games().playBoardOf(recording_); }},
                  view::Button{tr("code.button"_text), [this] { go(CodeOf{replay::boardIn(recording_)}); }},
                  view::Button{tr("button.save_as"_text), [this] { go(SavingOf{recording_}); }}};
    if (summary_.status == Status::Won)
        row.insert(row.begin() + 2, view::Button{tr("button.race"_text), [this] { games().race(recording_); }});
    if (!origin_) row.emplace_back(view::Button{tr("button.import"_text), [this] { keep(); }});
    row.push_back(backButton());
    return row;
}

void DetailsScreen::keep() {
    store_->write("import at " + std::to_string(now().time_since_epoch().count()),
                  [recording = recording_](store::Database& database) { store::importGame(database, recording); });
    origin_ = replay::Origin::Imported;
    tell({"notice.imported"_text, view::Tone::Good});
}

}  // namespace minesweeper::app
