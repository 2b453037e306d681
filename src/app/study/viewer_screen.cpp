#include "app/study/viewer_screen.hpp"

#include <fmt/format.h>

#include "play/result_panel.hpp"

namespace minesweeper {

ViewerScreen::ViewerScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, Recording recording,
                           std::optional<Origin> origin)
    : StudyScreen(stage, controls, jobs), playback_(std::move(recording)), origin_(origin) {
    playback_.play(stage.now());
}

Panel ViewerScreen::panel() {
    const GameTime length = playback_.length();
    const double share = length > 0ms ? 1.0 * playback_.time() / length : 1;
    const auto seek = [this, length](double fraction) {
        playback_.seek(std::chrono::round<GameTime>(length * fraction));
    };
    const std::string& player = playback_.recording().facts.player;
    return {.title = tr("viewer.title"_text),
            .sentence = player.empty() ? "" : tr("viewer.player"_text, excerpt(player)),
            .figures = mainFigures(voice().words(), playback_.summary()),
            .bar = Slider{.fraction = share, .onSlide = seek},
            .buttons = {{mainButton(tr(playback_.isPlaying() ? "action.pause"_text : "viewer.play"_text),
                                    [this] { togglePlay(); }),
                         Button{fmt::format("{}×", playback_.speed()), [this] { cycleSpeed(); }}},
                        {Button{tr("viewer.step_back"_text), [this] { playback_.step(-1); }},
                         Button{tr("viewer.step"_text), [this] { playback_.step(1); }}},
                        {Button{tr("button.details"_text), [this] { showDetails(); }}}}};
}

std::string ViewerScreen::footer() const { return tr("keys.viewer"_text, voice().labelOf(Action::SameBoard)); }

void ViewerScreen::describeBoard(View& view) const {
    BoardView shown = board.view(playback_.shown().game());
    shown.cursor = playback_.cursor();
    if (const std::optional<Point> pointer = playback_.shown().pointer()) {
        const auto scaled = [&](int length) {
            return static_cast<int>(std::int64_t{length} * shown.frame.cellSize / playback_.recording().facts.cellSize);
        };
        shown.pointer = {shown.frame.origin.x + scaled(pointer->x), shown.frame.origin.y + scaled(pointer->y)};
    }
    describe(view, std::move(shown), "viewer.title"_text, playback_.time());
    view.header.buttons.insert(view.header.buttons.begin(), {tr("button.play_board"_text), Action::SameBoard});
}

// The arrows work the replay, so only Tab moves among the buttons.
bool ViewerScreen::onAction(Action action) {
    if (const std::optional<Direction> way = directionOf(action)) {
        if (way->across != 0) playback_.step(way->across);
        if (way->down != 0) playback_.changeSpeed(-way->down);
    } else if (const std::optional<Direction> jump = directionOf(action, &Way::jump)) {
        playback_.seek(playback_.time() + jump->across * 5s + jump->down * playback_.length());
    } else if (action == Action::Reveal || action == Action::Pause) {
        togglePlay();
    } else if (action == Action::SameBoard) {
        stage().go(GameOf{setupFor(boardIn(playback_.recording()))});
    } else {
        return false;
    }
    return true;
}

void ViewerScreen::advance() {
    playback_.advance(stage().now());
    const std::optional<Cell> cursor = playback_.cursor();
    if (!cursor || cursor == followed_) return;
    followed_ = cursor;
    board.goTo(*cursor);
}

std::optional<Instant> ViewerScreen::nextWake() const {
    if (!playback_.isPlaying()) return std::nullopt;
    return stage().now() + stage().host().frameTime;
}

void ViewerScreen::togglePlay() {
    if (playback_.isPlaying()) {
        playback_.pause();
    } else {
        playback_.play(stage().now());
    }
}

void ViewerScreen::cycleSpeed() {
    if (playback_.changeSpeed(1)) return;
    while (playback_.changeSpeed(-1)) {
    }
}

void ViewerScreen::showDetails() {
    playback_.pause();
    stage().go(DetailsOf{playback_.recording(), origin_});
}

}  // namespace minesweeper
