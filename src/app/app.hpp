#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/router.hpp"
#include "program/launch.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace minesweeper {

/// All that a front end talks to: commands in, a view out.
class App {
public:
    App(const Launch& launch, Host host, Instant now);

    void handle(const Command& command, Instant when);
    /// To be called when `nextWake` has come, and after the host's `wake`.
    void advance(Instant now);
    /// Nothing while only input can change the view.
    [[nodiscard]] std::optional<Instant> nextWake() const;

    /// The screen that is up, over the nearest board.
    [[nodiscard]] View view();
    /// The time that it was last told.
    [[nodiscard]] Instant now() const { return time_.now(); }
    [[nodiscard]] Cell cursor() { return router_.screens().board().controls()->cursor(); }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Voice& voice() { return router_.voice(); }
    void rememberWindow(WindowPlace place) { settings_.window = place; }

    // For a front end that shows no screens and no board.
    void go(Destination destination);
    /// On the nearest cell of the board.
    void placeCursor(Cell cell) { inPlay_.controls().goTo(cell); }
    [[nodiscard]] bool isPlayUp() const { return router_.screens().isPlayUp(); }
    [[nodiscard]] const GameInPlay& inPlay() const { return inPlay_; }
    [[nodiscard]] std::vector<Notice> takeNotices() { return notices_.takeAll(); }

    [[nodiscard]] bool isDone() const { return router_.hasExited(); }
    /// Lets the writes that are under way end, before the process is stopped for a while.
    void finishWriting() { store_.catchUp(); }
    /// Waits for all background work and takes its results, which makes a test repeatable.
    void finishJobs();
    /// Saves what is left. If it cannot, gives a line that says so.
    [[nodiscard]] std::string close(Instant now);

private:
    void loadSavedSettings();
    void applyFlags(const Launch& launch);

    [[nodiscard]] bool mustWait(const Command& command) const;
    void carryOut(const Command& command);
    /// Tells the player if `change` refuses, and then settles.
    void attempt(const std::function<void()>& change);
    /// What follows from any change: the clock, the saved settings.
    void settle();

    [[nodiscard]] Screen& top() { return router_.screens().top(); }
    /// While this holds, the screen that is up gets no input but the pointer.
    [[nodiscard]] bool isGuarded() const { return isPlayUp() && inPlay_.hasJustEnded() && !host_.has(Ability::Speech); }
    /// With its focus marked.
    [[nodiscard]] std::optional<Page> pageUp();
    /// A pad types nothing, so it goes straight to `pressKey`.
    void typeOrPress(KeyPress press);
    void pressKey(KeyPress press);
    void perform(Action action);
    /// Returns whether `action` is one that does the same on every screen.
    bool performAnywhere(Action action);
    void scroll(Direction cells);
    void pull(const Pull& by);
    void resize(const Room& room);

    Host host_;
    LoopTime time_;
    Room room_;
    Settings settings_;
    Settings savedSettings_;
    Store store_;
    Jobs jobs_;
    Notices notices_{time_};
    Cue cue_;
    GameInPlay inPlay_{{.sessions = Sessions(host_, settings_, store_),
                        .dealer = Dealer(jobs_, host_.wake),
                        .adviser = Adviser(host_, jobs_, store_, notices_),
                        .controls = BoardControls(room_, settings_, easy.grid)},
                       time_,
                       settings_,
                       notices_,
                       cue_};
    Router router_{host_, time_, room_, settings_, store_, jobs_, notices_, cue_, inPlay_};
};

}  // namespace minesweeper
