#pragma once

#include <utility>

#include "app/stack/screen_stack.hpp"
#include "app/stack/stage.hpp"
#include "play/analyst.hpp"
#include "play/documents.hpp"
#include "play/game_in_play.hpp"
#include "play/jobs.hpp"

namespace minesweeper {

/// Opens destinations. It is the one place that knows every screen, and hands each the few things that it uses.
class Router final : public Stage {
public:
    Router(const Host& host, const LoopTime& time, const Room& room, Settings& settings, Store& store, Jobs& jobs,
           Notices& notices, Cue& cue, GameInPlay& inPlay);

    /// The unfinished game, or else a new one like the last; at the first launch, under the welcome.
    void openFirstScreen();
    /// Plays a board, watches a replay, or studies a position.
    void openDocument(Opened opened);

    void go(Destination destination) override;
    void goBack() override;
    void dismiss(const Screen& screen) override { screens_.close(screen); }
    [[nodiscard]] const Host& host() const override { return *host_; }
    [[nodiscard]] Instant now() const override { return time_->now(); }
    [[nodiscard]] Voice& voice() override { return voice_; }
    [[nodiscard]] Notices& notices() override { return *notices_; }
    [[nodiscard]] bool isFullscreen() const override { return settings_->fullscreen; }
    void toggleFullscreen() override;
    void copy(const std::string& text, TextKey done) override;
    void copyBoard() override;
    void paste() override;

    [[nodiscard]] ScreenStack& screens() { return screens_; }
    [[nodiscard]] const ScreenStack& screens() const { return screens_; }
    [[nodiscard]] bool hasExited() const { return hasExited_; }

private:
    template <typename Kind, typename... Needs>
    void push(Needs&&... needs) {
        screens_.open(std::make_unique<Kind>(*this, std::forward<Needs>(needs)...));
    }
    /// Both refuse a board that is too large for this front end.
    void checkSize(Grid grid) const;
    [[nodiscard]] BoardControls controlsFor(Grid grid) const;

    /// Closes every screen, and shows the game that has just been put on the table.
    void showNewGame();
    void startRace(Recording rival);
    void pauseRunningGame();
    void openSection(MenuSection section);
    void pushSection(MenuSection section);
    [[nodiscard]] std::filesystem::path exportsFolder() const { return store_->folder().path() / "exports"; }
    /// Where a picker starts: the folder of the last file, or else the one for exports or the working one.
    [[nodiscard]] std::filesystem::path firstFolderFor(const FileErrand& errand) const;
    /// A lesson or a drill gives way to the next.
    void leaveCourseScreen();
    void prepareDrill(std::optional<DrillOfLesson> inLesson);
    void openPath(const std::filesystem::path& path);
    /// `read` runs on a worker.
    void prepareDocument(std::function<Opened(const std::stop_token&)> read);

    const Host* host_;
    const LoopTime* time_;
    const Room* room_;
    Settings* settings_;
    Store* store_;
    Jobs* jobs_;
    Notices* notices_;
    Cue* cue_;
    GameInPlay* inPlay_;

    Voice voice_;
    ScreenStack screens_;
    Job preparing_;  ///< Another destination, or going back, cancels it.
    FileSaver saver_;
    Analyst analyst_;
    bool isFirstLaunch_ = false;  ///< Until a game has been chosen.
    bool hasExited_ = false;
};

}  // namespace minesweeper
