#include "app/game/race_screen.hpp"

#include "app/commands/challenges.hpp"
#include "app/commands/game_starter.hpp"
#include "app/game/race_items.hpp"
#include "view/input_mode.hpp"
#include "view/view.hpp"
#include "wording/phrases.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::app {

RaceScreen::RaceScreen(const ScreenContext& context, jobs::Jobs& jobs, play::GameInPlay& inPlay,
                       settings::Settings& settings, replay::Recording rival)
    : PlayScreen(context, jobs, inPlay, settings),
      race_(&inPlay),
      ghost_(std::move(rival)),
      timeToBeat_(replay::endOf(ghost_.recording())) {
    ghost_.seek(inPlay.clockTime());
}

std::optional<view::Page> RaceScreen::page() {
    const view::Frame frame = controls()->viewport().frame();
    if (!race_->game().isOver()) {
        const std::optional<view::Page> help = PlayScreen::page();
        return help ? help : view::pageFor(standingPanel(), frame);
    }
    if (!result_)
        result_ = std::make_shared<const replay::RaceResult>(race_->session().recording(), ghost_.recording());
    return view::pageFor(outcomePanel(*result_), frame);
}

view::Panel RaceScreen::standingPanel() {
    const Game& ours = race_->game();
    const auto rowFor = [&](const Message& name, const Game& game, view::Tone tone) {
        const int safeCells = game.grid().cellCount() - game.position().mineCount();
        const int open = ours.status() == Status::Ready ? 0 : game.openCount();
        return view::RankedRow{.label = wording::truncateToWidth(tr(name), longestRacerName, wording::displayWidth),
                               .bar = 1.0 * open / safeCells,
                               .tone = tone,
                               .figures = {{tr("unit.percent"_text, 100 * open / safeCells)}}};
    };
    const view::Ranking standing{
        .rows = {rowFor("race.you"_text, ours, view::Tone::Accent),
                 rowFor(rivalName(ghost_.recording().facts), ghost_.shown().game(), view::Tone::Plain)}};
    view::Panel panel{.title = tr("challenge.beat"_text, wording::secondsText(timeToBeat_)),
                      .bar = view::weighted(2, standing)};
    if (!replay::isOutline(ghost_.recording().facts))
        panel.options = {{view::Switch{tr("race.pointer"_text), showsPointer_, [this](bool) { togglePointer(); }}}};
    return panel;
}

view::Panel RaceScreen::outcomePanel(const replay::RaceResult& result) {
    const view::Text title = raceTitle(translator().words(), result);
    const view::Callback send = [this] { context().challenges.sendGameInPlay(); };
    const view::Callback again = [this] { playSameBoard(); };
    const view::Button compare{tr("race.compare"_text), [this] { go(ComparisonOf{result_}); }};
    view::Button onward{tr("action.new_game"_text), startingNew(result.ours.recording.facts.difficulty)};
    if (const std::optional<replay::GameKey> left = race_->leftGame())
        onward = {tr("race.my_game"_text), [this, key = *left] { games().resume(key); }};

    view::Panel panel{.title = title.text,
                      .tone = title.tone,
                      .sentence = tr(raceSentence(result)),
                      .bar = view::weighted(2, timeBars(translator().words(), result))};
    if (replay::isChallenge(ghost_.recording().facts)) {
        panel.buttons = {{view::mainButton(tr("challenge.send_back"_text), send)},
                         {compare, view::Button{tr("race.again"_text), again}},
                         {onward}};
        return panel;
    }
    panel.buttons = {{view::mainButton(tr("race.again"_text), again)}, {compare, onward}};
    if (result.ours.hasCleared) panel.buttons.push_back({view::Button{tr("challenge.send"_text), send}});
    return panel;
}

bool RaceScreen::onKey(view::KeyPress press, std::optional<view::Action> action) {
    if (action != view::Action::Ghost) return PlayScreen::onKey(press, action);
    togglePointer();
    return true;
}

void RaceScreen::togglePointer() {
    if (replay::isOutline(ghost_.recording().facts) || !race_->canBeHelped()) return;
    if (!race_->session().row().assisted && !mode().confirm(view::Action::Ghost, "race.confirm_pointer"_text)) return;
    race_->assist();
    showsPointer_ = !showsPointer_;
}

std::string RaceScreen::footer() const {
    return race_->game().isOver() ? tr("keys.page"_text, translator().moveKeysLabel()) : PlayScreen::footer();
}

void RaceScreen::describeBoard(view::View& view) const {
    PlayScreen::describeBoard(view);
    const TextKey kind =
        race_->session().row().origin == replay::Origin::Daily ? "button.daily"_text : "button.race"_text;
    view.header.kind =
        race_->session().row().assisted ? tr("details.and"_text, kind, "details.assisted"_text) : tr(kind);
    if (!showsPointer_ || race_->game().status() != Status::Playing) return;
    view.board.ghost = ghost_.cursor();
    if (const std::optional<replay::Point> pointer = ghost_.pointer())
        view.board.pointAt(*pointer, ghost_.recording().facts.cellSize);
}

void RaceScreen::advance() {
    PlayScreen::advance();
    if (!race_->game().isOver()) result_.reset();
    ghost_.seek(race_->clockTime());
}

std::optional<view::Instant> RaceScreen::nextWake() const {
    const bool ghostMoves = race_->session().clock().isRunning() && ghost_.time() < ghost_.length();
    if (!ghostMoves) return PlayScreen::nextWake();
    return view::earlier(PlayScreen::nextWake(), now() + (showsPointer_ ? host().frameTime : 200ms));
}

}  // namespace minesweeper::app
