#include "app/game/comparison_screen.hpp"

#include "app/game/race_items.hpp"
#include "wording/lists.hpp"

namespace minesweeper::app {

std::optional<view::Page> ComparisonScreen::page() {
    const replay::RaceResult& result = *race_.result;
    const wording::Wording& words = translator().words();
    const replay::Recording& theirs = result.theirs.recording;
    const auto watch = [this, &result](int index) {
        go(ReplayOf{result.ours.recording, replay::Origin::Known,
                    replay::compareSplits(result.ours.splits, result.theirs.splits).at(index).from});
    };
    view::Chart chart = raceChart(words, result);
    view::Ranking stretches = stretchRanking(words, result);
    chart.onOpen = watch;
    stretches.onOpen = watch;

    Message sentence = raceSentence(result);
    if (const std::optional<Message> caveats = caveatsOf(theirs.facts))
        sentence = wording::followedBy(sentence, *caveats);
    const view::Callback watchTheirs = [this, &theirs] { go(ReplayOf{theirs, replay::Origin::Imported}); };
    view::Page page{
        .title = tr("race.against"_text, rivalName(theirs.facts)),
        .width = view::Page::Width::Wide,
        .rows = {{view::Text{tr(sentence)}}, {chart}, {stretches}},
        .foot = {{view::Button{tr("race.watch_theirs"_text), replay::isOutline(theirs.facts) ? nullptr : watchTheirs},
                  backButton()}}};
    if (!race_.isReply) return page;
    const view::Text title = raceTitle(words, result);
    page.title = title.text;
    page.tone = title.tone;
    page.rows.insert(page.rows.begin(), {timeBars(words, result)});
    page.foot.front().insert(page.foot.front().begin(),
                             view::mainButton(tr("race.new_board"_text), startingNew(theirs.facts.difficulty)));
    return page;
}

}  // namespace minesweeper::app
