#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "spoken/request.hpp"

namespace minesweeper::spoken {

/// The game as a conversation: a typed line becomes the app's commands, and what they did becomes sentences.
class SpokenGame {
public:
    /// What is said, in the player's language.
    using Lines = std::vector<std::string>;

    /// Refuses a launch with a replay or a position.
    SpokenGame(const program::LaunchOptions& launch, view::Instant now, view::Host host = {});

    [[nodiscard]] Lines greet();
    [[nodiscard]] Lines answer(std::string_view line, view::Instant now);
    /// Lets time pass between two lines, which saves the clock.
    void wait(view::Instant now);
    /// Saves what is left.
    [[nodiscard]] Lines close(view::Instant now);

    [[nodiscard]] app::App& app() { return app_; }

private:
    void dispatch(const Request& request);

    void play(view::Action action, const std::vector<Cell>& cells);
    void flagAround(std::string_view number);
    void look(std::string_view cells);
    void step(view::Direction direction, std::string_view distance);
    void goToWork(int step);
    void readRow(std::string_view row);
    void readColumn(std::string_view column);
    void askCoach(view::Action action, const std::string& word);
    void undo();
    void startNew(const Request& request);
    void resume();
    void pause();

    // These are in spoken_races.cpp.
    /// Says what challenge or reply has been opened, if one has. Returns whether it did.
    bool tellChallenge();
    void startChallenge();
    void sendChallenge();
    void tellRaceEnd();

    // These are in spoken_puzzles.cpp.
    void startPuzzle(std::string_view which);
    void restartPuzzle();
    void tellPuzzleEnd();
    /// Tells the next step of the solution of a solved puzzle.
    void tellSolution();
    void usePencil(std::string_view request);

    void tellBoard();
    void tellStatus();
    void tellEnd();
    void tellHelp();
    void tellNotices();
    void tell(const Message& message);

    /// Runs `change` on the app, and waits for the work that it starts.
    void apply(const std::function<void()>& change);
    /// Closes whatever covers the game in play, which starts its clock.
    void showBoard();
    void placeCursor(Cell cell) { app_.controls().goTo(cell); }
    /// What can be typed once the game has ended.
    [[nodiscard]] TextKey wayOn() const;
    void throwIfOver() const;
    /// The cursor's, if `text` names none.
    [[nodiscard]] std::vector<Cell> cellsIn(std::string_view text);
    /// That of the puzzle, while one is up.
    [[nodiscard]] const Game& game() const;
    [[nodiscard]] bool isBoardUp() const { return app_.isPlayUp() || app_.puzzle() != nullptr; }
    /// All that has been told, and then the app's notices.
    [[nodiscard]] Lines takeLines();

    app::App app_;
    Lines lines_;
    Lines lastLines_;
    std::string trouble_;        ///< With saving, as it was last told.
    bool awaitsStart_ = false;   ///< A challenge is up.
    std::size_t toldSteps_ = 0;  ///< Of a puzzle's solution.
    bool knowsOfSteps_ = false;  ///< The player has been told how a hint goes on.
};

}  // namespace minesweeper::spoken
