#pragma once

#include <optional>

#include "app/command.hpp"
#include "app/context.hpp"
#include "app/view/view.hpp"
#include "program/launch.hpp"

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

    [[nodiscard]] View view();
    /// The time that it was last told.
    [[nodiscard]] Instant now() const { return context_.now; }
    [[nodiscard]] Cell cursor() { return context_.screens.board().controls()->cursor(); }
    [[nodiscard]] const Settings& settings() const { return context_.settings; }
    void rememberWindow(WindowPlace place) { context_.settings.window = place; }

    [[nodiscard]] bool isDone() const { return context_.isDone; }
    /// Lets the writes that are under way end, before the process is stopped for a while.
    void finishWriting() { context_.store.catchUp(); }
    /// Waits for all background work and takes its results, which makes a test repeatable.
    void finishJobs();
    /// Saves what is left. If it cannot, gives a line that says so.
    [[nodiscard]] std::string close(Instant now);

private:
    void applyFlags(const Launch& launch);
    void showFirstScreen(const Launch& launch);

    [[nodiscard]] bool mustWait(const Command& command) const;
    void carryOut(const Command& command);
    /// Tells the player if `change` refuses, and then settles.
    void attempt(const std::function<void()>& change);
    void take(KeyPress press);
    void take(PadPress press);
    void take(const OpenFile& open);
    void take(Action action);
    void take(PointerInput input);
    void take(Scroll scroll);
    void take(Zoom zoom);
    void take(Choose click);
    void take(Slide slide);
    void take(const Room& room);
    void take(Away away);
    void take(Quit quit);
    /// What follows from any change: the clock, the saved settings.
    void settle();

    Context context_;
    Settings savedSettings_;
};

}  // namespace minesweeper
