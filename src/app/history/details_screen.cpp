#include "app/history/details_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "coach/review/luck.hpp"
#include "replay/formats/files.hpp"
#include "replay/zini.hpp"
#include "store/import/import_game.hpp"
#include "wording/figures.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

DetailsScreen::DetailsScreen(const ScreenContext& context, Jobs& jobs, Store& store, Recording recording,
                             std::optional<Origin> origin)
    : Screen(context),
      store_(&store),
      recording_(std::move(recording)),
      origin_(origin),
      played_(recording_),
      summary_(played_.summary()) {
    countingZini_ = jobs.start([layout = played_.game().layout()](const std::stop_token&) { return ziniOf(*layout); },
                               [this](int zini) { zini_ = zini; });
    countingPluck_ =
        jobs.startInSteps([recording = recording_](const std::stop_token&) { return luckOf(recording); },
                          [this](std::optional<double> pluck) { pluck_ = pluck ? tr(decimalText(*pluck)) : "-"; });
}

std::optional<Page> DetailsScreen::page() {
    const GameFacts& facts = recording_.facts;
    Message about = named(rulesNames, facts.rules).label;
    const auto add = [&](const Message& part) { about = makeMessage("details.and"_text, about, part); };
    if (origin_ && origin_ != Origin::Dealt) add(named(originNames, *origin_).label);
    if (played_.isAssisted()) add("details.assisted"_text);
    if (summary_.isFlagless() && summary_.status == Status::Won) add("details.flagless"_text);
    if (!facts.player.empty()) add(excerpt(facts.player));

    Page page{.title = tr("details.and"_text, nameOf(facts.difficulty), resultLabel(summary_.status)),
              .aside = tr(dateText(facts.date)),
              .width = Page::Width::Wide,
              .rows = {{Text{tr(about), Tone::Accent}}}};
    for (const Figure& each : figuresOfGame(facts.difficulty, summary_, zini_.value_or(0))) {
        const bool isAwaited = each.label == "figure.zini"_text && !zini_;
        page.rows.push_back(
            {Fact{tr(each.label), isAwaited ? "…" : tr(each.value), tr(each.about), Fact::Style::Line}});
    }
    page.rows.push_back({Fact{tr("figure.pluck"_text), pluck_, tr("figure.pluck.about"_text), Fact::Style::Line}});
    page.foot = {buttons()};
    return page;
}

Row DetailsScreen::buttons() {
    Row row{mainButton(tr("button.watch"_text),
                       [this] {
                           go(ReplayOf{recording_, origin_});
                       }),
            Button{tr("button.review"_text), [this] { go(ReviewOf{recording_}); }},
            Button{tr("button.play_board"_text), [this] { games().playBoardOf(recording_); }},
            Button{tr("code.button"_text), [this] { go(CodeOf{boardIn(recording_)}); }},
            Button{tr("button.save_as"_text), [this] { go(SavingOf{recording_}); }}};
    if (summary_.status == Status::Won)
        row.insert(row.begin() + 2, Button{tr("button.race"_text), [this] { games().race(recording_); }});
    if (!origin_) row.emplace_back(Button{tr("button.import"_text), [this] { keep(); }});
    row.push_back(backButton());
    return row;
}

void DetailsScreen::keep() {
    store_->write("import at " + std::to_string(now().time_since_epoch().count()),
                  [recording = recording_](Database& database) { importGame(database, recording); });
    origin_ = Origin::Imported;
    tell({"notice.imported"_text, Tone::Good});
}

}  // namespace minesweeper
