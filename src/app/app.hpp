#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/analyse/analysis_draft.hpp"
#include "app/commands/board_draft.hpp"
#include "app/commands/challenges.hpp"
#include "app/commands/clipboard.hpp"
#include "app/commands/document_opener.hpp"
#include "app/commands/game_starter.hpp"
#include "app/files/file_saver.hpp"
#include "app/progress/history_analyser.hpp"
#include "app/router.hpp"
#include "app/screen_factory.hpp"
#include "play/game_in_play.hpp"
#include "play/puzzle_records.hpp"
#include "program/launch.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace minesweeper::app {

class PuzzleScreen;

/// The whole game without its front end: commands go in, and a view comes out.
class App {
public:
    App(const program::LaunchOptions& launch, view::Host host, view::Instant now);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    void handle(const view::Command& command, view::Instant when);
    /// Lets time pass and takes the results of jobs. Call it when `nextWake` has come, and after the host's `wake`.
    void advance(view::Instant now);
    /// When the view will next change by itself. Nothing while only input can change it.
    [[nodiscard]] std::optional<view::Instant> nextWake() const;

    /// What to draw: the screen that is up, over the nearest board.
    [[nodiscard]] view::View view();
    /// The time of the last command or wake-up.
    [[nodiscard]] view::Instant now() const { return time_.now(); }
    [[nodiscard]] Cell cursor() { return router_.screens().board().controls()->cursor(); }
    [[nodiscard]] const settings::Settings& settings() const { return settings_; }
    [[nodiscard]] const Translator& translator() const { return translator_; }
    void rememberWindow(settings::WindowPlace place) { settings_.window = place; }

    // For a front end that shows no screens and no board.
    /// Runs `change`, shows a `UserError` that it throws as a notice, and brings all else up to date.
    void attempt(const std::function<void()>& change);
    /// Changes settings for this run alone, as a flag does.
    void overrideSettings(const std::function<void(settings::Settings&)>& change);
    [[nodiscard]] Navigator& navigator() { return router_; }
    [[nodiscard]] Challenges& challenges() { return challenges_; }
    [[nodiscard]] GameStarter& games() { return games_; }
    [[nodiscard]] play::GameInPlay& inPlay() { return inPlay_; }
    [[nodiscard]] play::BoardControls& controls() { return *router_.screens().board().controls(); }
    /// Null unless a puzzle is up.
    [[nodiscard]] PuzzleScreen* puzzle();
    [[nodiscard]] const PuzzleScreen* puzzle() const;
    [[nodiscard]] play::PuzzleRecords& puzzleRecords() { return puzzles_; }
    [[nodiscard]] const view::Host& host() const { return host_; }
    [[nodiscard]] bool isPlayUp() const { return router_.isPlayUp(); }
    [[nodiscard]] const play::GameInPlay& inPlay() const { return inPlay_; }
    [[nodiscard]] std::vector<view::Notice> takeNotices() { return notices_.takeAll(); }

    /// Closes the screen that covers the game in play, as a browser's Back does.
    void goBack() {
        if (!isPlayUp()) attempt([this] { top().onBack(); });
    }

    [[nodiscard]] bool isDone() const { return router_.hasQuit(); }
    /// Lets the writes that are under way end, before the process is stopped for a while.
    void finishWriting() { store_.waitForWrites(); }
    /// Waits for all background work and takes its results, which makes a test repeatable.
    void finishJobs();
    /// Saves what is left. If it cannot, gives a line that says so.
    [[nodiscard]] std::string close(view::Instant now);

private:
    void loadSavedSettings(const store::SettingTexts& stored);
    void applyFlags(const program::LaunchOptions& launch);
    /// Opens the board that was not begun, or else the unfinished game, or else a new game.
    void openFirstGame(const store::SettingTexts& stored);
    /// Opens what the flags ask for. Returns false if that is nothing.
    bool openAskedFor(const program::LaunchOptions& launch);
    void tellOfLeftGame(replay::GameKey key);

    [[nodiscard]] bool mustWait(const view::Command& command) const;
    void dispatch(const view::Command& command);
    /// Updates what follows from any change: the clock, the page, the saved settings.
    void syncState();

    [[nodiscard]] Screen& top() { return router_.screens().top(); }
    /// While this holds, the screen that is up gets no input but the pointer.
    [[nodiscard]] bool hasGameJustEnded() const { return isPlayUp() && inPlay_.hasJustEnded(); }
    /// The page of the screen that is up, with its focus marked. It is built once, and kept until the next change.
    [[nodiscard]] const std::optional<view::Page>& currentPage();
    /// A pad types nothing, so it goes straight to `pressKey`.
    void typeOrPress(view::KeyPress press);
    void pressKey(view::KeyPress press);
    void perform(view::Action action);
    /// Returns whether `action` is one that does the same on every screen.
    bool performAnywhere(view::Action action);
    /// Returns whether `action` is one of the pencil's, on a board that takes it.
    bool usePencil(view::Action action);
    [[nodiscard]] std::optional<view::Notice> pencilNotice();
    /// All lines at the bottom, from the top: a failure to save, the mode, and the notices.
    [[nodiscard]] std::vector<view::Notice> shownNotices();
    void useNotice(view::UseNotice press);
    void scroll(view::Direction cells);
    void pull(const view::PanAndPinch& by);
    void resize(const view::Room& room);

    view::Host host_;
    view::LoopTime time_;
    view::Room room_;
    settings::Settings settings_;
    settings::Settings savedSettings_;
    store::Store store_;
    jobs::Jobs jobs_;
    view::Notices notices_{time_};
    view::InputMode mode_{time_};
    view::BoardEvent boardEvent_;
    play::GameInPlay inPlay_{{.sessions = play::SessionFactory(host_, settings_, store_),
                              .dealer = play::Dealer(jobs_, host_.wake),
                              .gameCoach = play::GameCoach(host_, jobs_, store_, notices_),
                              .controls = play::BoardControls(room_, settings_, easy.grid)},
                             time_,
                             settings_,
                             notices_,
                             mode_,
                             boardEvent_};
    Translator translator_{host_, settings_, notices_};
    FileSaver saver_{jobs_, notices_, settings_, store_};
    HistoryAnalyser analyser_{jobs_, store_, [this] { return inPlay_.session().clock().isRunning(); }};
    AnalysisDraft analysisDraft_{store_};
    BoardDraft boardDraft_{store_};
    play::PuzzleRecords puzzles_{store_};
    Clipboard clipboard_{host_, notices_};

    // These refer to each other, and none uses another while it is being made.
    GameStarter games_;
    Challenges challenges_;
    DocumentOpener documents_;
    ScreenContext context_;
    ScreenFactory factory_;
    Router router_;

    std::optional<view::Page> page_;
    bool isPageCurrent_ = false;
    replay::GameKey syncedGame_{};
    int syncedSerial_ = 0;  ///< Of the screen that was up after the last change.
};

}  // namespace minesweeper::app
