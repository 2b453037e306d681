#pragma once

#include <memory>

#include "app/app.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"
#include "support/pages.hpp"

namespace minesweeper {

/// Letters are their keys; \e, \r, \t and \b are Esc, Enter, Tab and Backspace.
std::vector<KeyPress> pressesOf(std::string_view keys);
LaunchOptions launchOn(const Rows& rows);
LaunchOptions launchAt(Difficulty difficulty, std::optional<Seed> seed = std::nullopt);
/// The keys that take the cursor from one cell to another.
std::string keysBetween(Cell from, Cell to);

/// Plays an app with no front end, on a clock of its own.
class Player {
public:
    static constexpr Room room{.width = 1000,
                               .height = 600,
                               .panelWidth = 200,
                               .stripHeight = 100,
                               .smallestCell = 10,
                               .smallestFit = 20,
                               .largestFit = 40,
                               .largestCell = 80};

    /// In English and with a data folder of its own, unless `launch` says otherwise.
    explicit Player(LaunchOptions launch = {}) { start(std::move(launch)); }

    /// Quits, if it was running, and starts again on the same data.
    void start(LaunchOptions launch = {});
    void quit();

    void send(const Command& command);
    void press(std::string_view keys);
    void wait(std::chrono::milliseconds time);
    void mouse(MouseAction action, Cell cell);
    void click(Cell cell);
    void rightClick(Cell cell);
    void choose(std::string_view label) { send(clickOn(view().page.value(), label)); }
    void pick(std::string_view label, std::string_view option) { send(pickOf(view().page.value(), label, option)); }
    /// At the end of a game, that is under Figures.
    void openDetails() {
        if (!placeOf(view().page.value(), "Details")) choose("Figures");
        choose("Details");
    }
    /// Reveals every safe cell, or one mine, and waits until the end screen takes input.
    void win(std::chrono::milliseconds taking = 1s);
    void lose();

    App& app() { return *app_; }
    View view() const { return app_->view(); }
    const Game& game() const { return *view().board.game; }
    Rows rows() const { return rowsOf(game().position()); }
    std::string state() const { return view().header.state; }
    /// All the words of the page that is up and of the footer.
    std::string words() const;
    std::string footer() const { return footerOf(view()); }
    const std::filesystem::path& dataFolder() const { return folder_.path(); }

    Date date = std::chrono::sys_days(std::chrono::days(20'000));
    bool hasOtherScripts = true;
    bool waitsForJobs = true;
    std::string clipboard;
    /// The system's file dialog, if there is to be one.
    std::function<FileDialogResult(const FileDialogRequest&, const std::stop_token&)> dialog;

private:
    TemporaryFolder folder_;
    Instant now_;
    std::uint64_t seeds_ = 0;
    std::unique_ptr<App> app_;
};

}  // namespace minesweeper
