#include "app/game/race_screen.hpp"

#include <algorithm>

#include "app/game/result_panel.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

RaceScreen::RaceScreen(const ScreenContext& context, play::GameInPlay& inPlay, settings::Settings& settings,
                       replay::Recording rival)
    : PlayScreen(context, inPlay, settings),
      race_(&inPlay),
      ghost_(std::move(rival)),
      bbbvCells_(replay::bbbvCellsOf(inPlay.game().layout())),
      theirs_(replay::splitsOf(ghost_.recording(), bbbvCells_)) {}

std::optional<view::Page> RaceScreen::page() {
    const view::Frame frame = controls()->viewport().frame();
    const play::Session& session = race_->session();
    if (!session.game().isOver()) {
        const std::optional<view::Page> help = PlayScreen::page();
        return help ? help : view::pageFor(standingPanel(), frame);
    }
    if (!result_) {
        const replay::Recording ours = session.recording();
        result_ = {replay::splitsOf(ours, bbbvCells_), theirs_, ghost_.recording().facts.player};
        summary_ = replay::Playthrough(ours).summaryNow();
    }
    return view::pageFor(outcomePanel(*result_), frame);
}

view::Panel RaceScreen::standingPanel() const {
    const Position& position = race_->game().position();
    const replay::GameTime time = race_->clockTime();
    const bool hasBegun = race_->game().status() != Status::Ready;
    const auto ours = std::ranges::count_if(bbbvCells_, [&](Cell cell) { return !position.isCovered(cell); });
    const auto theirs = hasBegun ? std::ranges::upper_bound(theirs_, time) - theirs_.begin() : 0;
    const auto rowFor = [this](const Message& name, std::ptrdiff_t done, view::Tone tone) {
        return view::RankedRow{.label = tr(name),
                               .bar = static_cast<double>(done) / static_cast<double>(bbbvCells_.size()),
                               .tone = tone,
                               .figures = {{tr("end.part_of"_text, done, bbbvCells_.size())}}};
    };
    const view::Ranking standing{
        .rows = {rowFor("race.you"_text, ours, view::Tone::Plain),
                 rowFor(rivalName(ghost_.recording().facts.player), theirs, view::Tone::Accent)}};
    return {.title = tr("button.race"_text),
            .sentence = tr("race.to_beat"_text, wording::secondsText(theirs_.back())),
            .bar = view::weighted(2, standing)};
}

view::Panel RaceScreen::outcomePanel(const RaceResult& result) {
    const play::Session& session = race_->session();
    const bool hasWon = result.isFinished() && result.lead() >= 0ms;
    TextKey title = hasWon ? "race.title_won"_text : "race.title_lost"_text;
    if (!result.isFinished()) title = "end.title_lost"_text;
    view::Chart chart = raceChart(translator().words(), result);
    chart.isSmall = true;
    const auto compare = [this, &session, &result] {
        go(ComparisonOf{session.recording(), std::make_shared<const RaceResult>(result)});
    };
    return {.title = tr(title),
            .tone = hasWon ? view::Tone::Good : view::Tone::Bad,
            .sentence = tr(raceSentence(result)),
            .figures = mainFigures(translator().words(), summary_),
            .chart = chart,
            .buttons = {{view::mainButton(tr("race.again"_text), [this] { playSameBoard(); })},
                        {view::Button{tr("race.compare"_text), compare},
                         view::Button{tr("action.new_game"_text), startingNew(session.setup().difficulty)}}}};
}

std::string RaceScreen::footer() const { return race_->game().isOver() ? tr("race.keys"_text) : PlayScreen::footer(); }

void RaceScreen::describeBoard(view::View& view) const {
    PlayScreen::describeBoard(view);
    view.header.kind = tr("button.race"_text);
    if (race_->game().status() != Status::Playing) return;
    const int cellSize = ghost_.recording().facts.cellSize;
    view.board.ghost = ghost_.cursor();
    if (const std::optional<replay::Point> pointer = ghost_.pointer()) view.board.pointAt(*pointer, cellSize);
}

void RaceScreen::advance() {
    PlayScreen::advance();
    if (!race_->game().isOver()) result_.reset();
    ghost_.seek(race_->clockTime());
}

std::optional<view::Instant> RaceScreen::nextWake() const {
    const bool ghostMoves = race_->session().clock().isRunning() && ghost_.time() < ghost_.length();
    if (!ghostMoves) return PlayScreen::nextWake();
    return now() + host().frameTime;
}

}  // namespace minesweeper::app
