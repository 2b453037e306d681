#pragma once

#include "app/navigation/navigator.hpp"
#include "app/screen/screen_stack.hpp"

namespace minesweeper::play {
class GameInPlay;
}  // namespace minesweeper::play

namespace minesweeper::app {

class ScreenFactory;

/// Keeps the stack of screens, and knows which ones a destination covers or replaces.
class Router final : public Navigator {
public:
    Router(ScreenFactory& factory, const play::GameInPlay& inPlay, view::Notices& notices)
        : factory_(&factory), inPlay_(&inPlay), notices_(&notices) {}

    void go(Destination destination) override;
    void replaceStudy(Destination destination) override;
    void goBack() override;
    void dismiss(const Screen& screen) override { screens_.close(screen); }
    void quit() override { hasQuit_ = true; }
    void setPendingJob(jobs::Job job) override { pending_ = std::move(job); }
    [[nodiscard]] bool isPlayUp() const override { return screens_.isPlayUp(); }
    [[nodiscard]] view::BoardView shownBoard() override;

    [[nodiscard]] ScreenStack& screens() { return screens_; }
    [[nodiscard]] const ScreenStack& screens() const { return screens_; }
    [[nodiscard]] bool hasQuit() const { return hasQuit_; }

private:
    void openSection(Menu menu);
    /// Opens a lesson, a drill or a puzzle, in place of the one that is up.
    void openInCourse(std::unique_ptr<Screen> screen);

    ScreenFactory* factory_;
    const play::GameInPlay* inPlay_;
    view::Notices* notices_;
    ScreenStack screens_;
    jobs::Job pending_;
    bool hasQuit_ = false;
};

}  // namespace minesweeper::app
