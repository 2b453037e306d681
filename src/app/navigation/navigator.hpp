#pragma once

#include "app/navigation/destination.hpp"
#include "jobs/jobs.hpp"

namespace minesweeper::view {
struct BoardView;
}  // namespace minesweeper::view

namespace minesweeper::app {

class Screen;

/// Opens and closes screens. It is an interface, so that no screen has to know another.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void go(Destination destination) = 0;
    /// Opens `destination` in place of the replay or position that is up, if one is, and pauses the game beneath.
    virtual void replaceStudy(Destination destination) = 0;
    /// Closes the screen that is up.
    virtual void goBack() = 0;
    /// Closes `screen`, also if another has come up over it meanwhile.
    virtual void dismiss(const Screen& screen) = 0;
    virtual void quit() = 0;

    /// Keeps a job that will open a screen. It is cancelled if the player goes elsewhere first.
    virtual void setPendingJob(jobs::Job job) = 0;

    /// Whether no screen covers the game in play.
    [[nodiscard]] virtual bool isPlayUp() const = 0;
    /// The board of the highest screen that has one.
    [[nodiscard]] virtual view::BoardView shownBoard() = 0;
};

}  // namespace minesweeper::app
