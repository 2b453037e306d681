#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/commands/clipboard.hpp"
#include "app/commands/document_opener.hpp"
#include "app/commands/game_starter.hpp"
#include "app/files/file_saver.hpp"
#include "app/progress/history_analyser.hpp"
#include "app/router.hpp"
#include "app/screen_factory.hpp"
#include "play/game_in_play.hpp"
#include "program/launch.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace minesweeper {

/// The whole game without its front end: commands go in, and a view comes out.
class App {
public:
    App(const LaunchOptions& launch, Host host, Instant now);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    void handle(const Command& command, Instant when);
    /// Lets time pass and takes the results of jobs. Call it when `nextWake` has come, and after the host's `wake`.
    void advance(Instant now);
    /// When the view will next change by itself. Nothing while only input can change it.
    [[nodiscard]] std::optional<Instant> nextWake() const;

    /// What to draw: the screen that is up, over the nearest board.
    [[nodiscard]] View view();
    /// The time of the last command or wake-up.
    [[nodiscard]] Instant now() const { return time_.now(); }
    [[nodiscard]] Cell cursor() { return router_.screens().board().controls()->cursor(); }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Translator& translator() const { return translator_; }
    void rememberWindow(WindowPlace place) { settings_.window = place; }

    // For a front end that shows no screens and no board.
    /// Runs `change`, shows a `UserError` that it throws as a notice, and brings all else up to date.
    void attempt(const std::function<void()>& change);
    /// Changes settings for this run alone, as a flag does.
    void overrideSettings(const std::function<void(Settings&)>& change);
    [[nodiscard]] Navigator& navigator() { return router_; }
    [[nodiscard]] GameStarter& games() { return games_; }
    [[nodiscard]] GameInPlay& inPlay() { return inPlay_; }
    [[nodiscard]] bool isPlayUp() const { return router_.isPlayUp(); }
    [[nodiscard]] const GameInPlay& inPlay() const { return inPlay_; }
    [[nodiscard]] std::vector<Notice> takeNotices() { return notices_.takeAll(); }

    [[nodiscard]] bool isDone() const { return router_.hasQuit(); }
    /// Lets the writes that are under way end, before the process is stopped for a while.
    void finishWriting() { store_.waitForWrites(); }
    /// Waits for all background work and takes its results, which makes a test repeatable.
    void finishJobs();
    /// Saves what is left. If it cannot, gives a line that says so.
    [[nodiscard]] std::string close(Instant now);

private:
    void loadSavedSettings();
    void applyFlags(const LaunchOptions& launch);
    void openFirstGame();

    [[nodiscard]] bool mustWait(const Command& command) const;
    void dispatch(const Command& command);
    /// Updates what follows from any change: the clock, the page, the saved settings.
    void syncState();

    [[nodiscard]] Screen& top() { return router_.screens().top(); }
    /// While this holds, the screen that is up gets no input but the pointer.
    [[nodiscard]] bool isGuarded() const { return isPlayUp() && inPlay_.hasJustEnded(); }
    /// The page of the screen that is up, with its focus marked. It is built once, and kept until the next change.
    [[nodiscard]] const std::optional<Page>& currentPage();
    /// A pad types nothing, so it goes straight to `pressKey`.
    void typeOrPress(KeyPress press);
    void pressKey(KeyPress press);
    void perform(Action action);
    /// Returns whether `action` is one that does the same on every screen.
    bool performAnywhere(Action action);
    void scroll(Direction cells);
    void pull(const PanAndPinch& by);
    void resize(const Room& room);

    Host host_;
    LoopTime time_;
    Room room_;
    Settings settings_;
    Settings savedSettings_;
    Store store_;
    Jobs jobs_;
    Notices notices_{time_};
    BoardEvent boardEvent_;
    GameInPlay inPlay_{{.sessions = SessionFactory(host_, settings_, store_),
                        .dealer = Dealer(jobs_, host_.wake),
                        .gameCoach = GameCoach(host_, jobs_, store_, notices_),
                        .controls = BoardControls(room_, settings_, easy.grid)},
                       time_,
                       settings_,
                       notices_,
                       boardEvent_};
    Translator translator_{host_, settings_, notices_};
    FileSaver saver_{jobs_, notices_, settings_};
    HistoryAnalyser analyser_{jobs_, store_, [this] { return inPlay_.session().clock().isRunning(); }};
    Clipboard clipboard_{host_, notices_};

    // These refer to each other, and none uses another while it is being made.
    GameStarter games_;
    DocumentOpener documents_;
    ScreenContext context_;
    ScreenFactory factory_;
    Router router_;

    std::optional<Page> page_;
    bool isPageCurrent_ = false;
};

}  // namespace minesweeper
