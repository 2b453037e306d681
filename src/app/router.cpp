#include "app/router.hpp"

#include "app/learn/course_screen.hpp"
#include "app/menu/section_screen.hpp"
#include "app/puzzles/puzzle_screen.hpp"
#include "app/screen_factory.hpp"
#include "play/game_in_play.hpp"

namespace minesweeper::app {
namespace {

template <typename... Screens>
bool isAnyOf(const Destination& destination) {
    return (std::holds_alternative<Screens>(destination) || ...);
}

}  // namespace

void Router::go(Destination destination) {
    if (const auto* const menu = std::get_if<Menu>(&destination)) {
        openSection(*menu);
    } else if (const auto* const drill = std::get_if<NextDrill>(&destination)) {
        pending_ =
            factory_->makeDrill(*drill, [this](std::unique_ptr<Screen> screen) { openInCourse(std::move(screen)); });
    } else if (isAnyOf<LessonOf, SprintOf, PuzzleOf>(destination)) {
        openInCourse(factory_->make(std::move(destination)));
    } else if (isAnyOf<BackToBoard>(destination)) {
        pending_.reset();
        screens_.closeAll();
        screens_.open(factory_->make(std::move(destination)));
    } else if (!isAnyOf<Pause>(destination) || (isPlayUp() && inPlay_->game().status() == Status::Playing)) {
        screens_.open(factory_->make(std::move(destination)));
    }
}

void Router::replaceStudy(Destination destination) {
    if (screens_.isUp<StudyScreen>()) screens_.close();
    go(Pause{});
    go(std::move(destination));
}

void Router::goBack() {
    pending_.reset();
    screens_.close();
}

view::BoardView Router::shownBoard() {
    view::View view;
    screens_.board().describeBoard(view);
    return view.board;
}

// A player who came by the side column stays in it.
void Router::openSection(Menu menu) {
    std::optional<view::ItemPlace> focus;
    if (screens_.isUp<SectionScreen>()) {
        focus = screens_.top().focus().place();
        goBack();
    }
    screens_.open(factory_->make(menu));
    if (focus == SectionScreen::placeOf(menu.section)) screens_.top().focus().moveTo(*focus);
}

void Router::openInCourse(std::unique_ptr<Screen> screen) {
    pending_.reset();
    notices_->withdraw(view::Topic::MoveFeedback);
    if (screens_.isUp<CourseScreen>() || screens_.isUp<PuzzleScreen>()) screens_.close();
    screens_.open(std::move(screen));
}

}  // namespace minesweeper::app
