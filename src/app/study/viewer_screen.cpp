#include "app/study/viewer_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/commands/game_starter.hpp"
#include "app/game/result_panel.hpp"
#include "app/screen/choices.hpp"
#include "engine/text.hpp"

namespace minesweeper::app {

ViewerScreen::ViewerScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                           ReplayOf replay)
    : StudyScreen(context, controls, jobs),
      playback_(std::move(replay.recording)),
      origin_(replay.origin),
      isPerfectGame_(replay.isPerfectGame),
      trail_(playback_.recording()),
      odds_(jobs, context.notices, playback_.shown().game().position()) {
    if (replay.at) {
        playback_.seek(*replay.at);
    } else {
        playback_.play(now());
    }
    if (isPerfectGame_) return;  // It knows the mines, so the coach would take its moves for guesses.
    findingMarks_ = jobs.startInSteps(
        [recording = playback_.recording()](const std::stop_token&) { return timelineMarksOf(recording); },
        [this](std::vector<TimelineMark> marks) {
            findingMarks_.reset();
            marks_ = std::move(marks);
        });
}

view::Panel ViewerScreen::panel() {
    const std::string& player = playback_.recording().facts.player;
    const TextKey toggle = playback_.isPlaying() ? "action.pause"_text : "viewer.play"_text;
    view::Panel panel{
        .title = tr("viewer.title"_text),
        .sentence = player.empty() ? "" : tr("viewer.player"_text, excerpt(player)),
        .figures = runningFigures(translator().words(), playback_.summary()),
        .bar = view::weighted(5, timeline()),
        .options = {{speedSlider()},
                    {switchFor(tr("viewer.path"_text), showsPath_), switchFor(tr("viewer.clicks"_text), showsClicks_)}},
        .buttons = {{view::mainButton(tr(toggle), [this] { togglePlay(); }),
                     view::Button{tr("button.details"_text), [this] { showDetails(); }}},
                    {view::Button{tr("viewer.step_back"_text), [this] { playback_.step(-1); }},
                     view::Button{tr("viewer.step"_text), [this] { playback_.step(1); }}}}};
    if (!isPerfectGame_) return panel;
    panel.title = tr("clicks.perfect"_text);
    panel.sentence = tr("clicks.knows_mines"_text);
    panel.buttons.front().pop_back();
    return panel;
}

view::Slider ViewerScreen::timeline() {
    const replay::GameTime length = playback_.length();
    const auto shareOf = [length](replay::GameTime time) { return length > 0ms ? 1.0 * time / length : 1; };
    view::Slider slider{.fraction = shareOf(playback_.time()), .onSlide = [this, length](double fraction) {
                            playback_.seek(std::chrono::round<replay::GameTime>(length * fraction));
                        }};
    constexpr std::size_t mostMarks = 100;
    for (const TimelineMark& mark : std::span(marks_).last(std::min(marks_.size(), mostMarks))) {
        const bool isMistake = mark.kind == TimelineMark::Kind::Mistake;
        slider.marks.push_back({shareOf(isMistake ? mark.to : mark.from), shareOf(mark.to),
                                isMistake ? view::Tone::Bad : view::Tone::Plain, tr(mark.about)});
    }
    return slider;
}

view::Slider ViewerScreen::speedSlider() {
    return {.label = tr("viewer.speed"_text),
            .value = tr(wording::withDecimalMark(fmt::format("{:.2g}×", playback_.speed()))),
            .fraction = playback_.speedFraction(),
            .onSlide = [this](double fraction) { playback_.setSpeedFraction(fraction); }};
}

const TimelineMark* ViewerScreen::markNow() const {
    const TimelineMark* latest = nullptr;
    for (const TimelineMark& each : marks_) {
        if (each.from <= playback_.time() && playback_.time() < each.to) latest = &each;
    }
    return latest;
}

std::string ViewerScreen::footer() const {
    if (const TimelineMark* const mark = markNow()) return tr(mark->about);
    return tr("keys.viewer"_text, translator().labelOf(view::Action::Hint),
              translator().labelOf(view::Action::SameBoard));
}

void ViewerScreen::describeBoard(view::View& view) const {
    const Game& game = playback_.shown().game();
    view::BoardView shown = board.view(game);
    shown.cursor = playback_.cursor();
    shown.isCursorRecorded = true;
    shown.tracks.cellSize = playback_.recording().facts.cellSize;
    if (const std::optional<replay::Point> pointer = playback_.shown().pointer())
        shown.pointAt(*pointer, shown.tracks.cellSize);
    if (showsPath_) shown.tracks.path = trail_.pathUpTo(playback_.entriesShown(), playback_.time());
    if (showsClicks_) shown.tracks.clicks = trail_.clicksUpTo(playback_.entriesShown());
    if (game.status() == Status::Playing) shown.odds = odds_.odds();
    const TimelineMark* const mark = markNow();
    if (mark != nullptr && !playback_.isPlaying()) shown.highlights = {{mark->cell, wording::HighlightKind::Played}};

    describe(view, std::move(shown), "viewer.title"_text, playback_.time());
    view.header.buttons.insert(view.header.buttons.begin(),
                               {{tr("button.play_board"_text), view::Action::SameBoard},
                                {tr("action.odds"_text), view::Action::Odds, odds_.isOn()}});
}

// The arrows work the replay, so only Tab moves among the buttons.
bool ViewerScreen::onAction(view::Action action) {
    if (const std::optional<view::Direction> way = view::directionOf(action)) {
        if (way->across != 0) playback_.step(way->across);
        if (way->down != 0) playback_.changeSpeed(-way->down);
    } else if (const std::optional<view::Direction> jump = view::directionOf(action, &view::Way::jump)) {
        playback_.seek(playback_.time() + jump->across * 5s + jump->down * playback_.length());
    } else if (action == view::Action::Reveal || action == view::Action::Pause) {
        togglePlay();
    } else if (action == view::Action::Hint) {
        goToNextMark();
    } else if (action == view::Action::Odds) {
        odds_.toggle();
    } else if (action == view::Action::SameBoard) {
        games().playBoardOf(playback_.recording());
    } else {
        return false;
    }
    return true;
}

void ViewerScreen::advance() {
    playback_.advance(now());
    if (const int open = playback_.shown().game().openCount(); open != openCellsOfOdds_) {
        openCellsOfOdds_ = open;
        odds_.refresh();
    }
    const std::optional<Cell> cursor = playback_.cursor();
    if (!cursor || cursor == followed_) return;
    followed_ = cursor;
    board.goTo(*cursor);
}

std::optional<view::Instant> ViewerScreen::nextWake() const {
    if (!playback_.isPlaying()) return std::nullopt;
    return now() + host().frameTime;
}

void ViewerScreen::togglePlay() {
    if (playback_.isPlaying()) {
        playback_.pause();
    } else {
        playback_.play(now());
    }
}

void ViewerScreen::goToNextMark() {
    if (marks_.empty()) {
        tell({findingMarks_ ? "list.loading"_text : "viewer.no_marks"_text});
        return;
    }
    const auto next = std::ranges::upper_bound(marks_, playback_.time(), {}, &TimelineMark::from);
    playback_.pause();
    playback_.seek(next == marks_.end() ? marks_.front().from : next->from);
}

void ViewerScreen::showDetails() {
    playback_.pause();
    go(DetailsOf{playback_.recording(), origin_});
}

}  // namespace minesweeper::app
