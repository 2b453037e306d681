#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "app/screen/screen_context.hpp"

namespace minesweeper::play {
class BoardControls;
class GameInPlay;
class PuzzleRecords;
}  // namespace minesweeper::play

namespace minesweeper::store {
class Store;
}  // namespace minesweeper::store

namespace minesweeper::view {
struct BoardEvent;
struct Room;
}  // namespace minesweeper::view

namespace minesweeper::app {

class HistoryAnalyser;
class AnalysisDraft;
class FileSaver;

/// Makes the screen for a destination. It is the one place that knows every screen, and hands each what it uses.
class ScreenFactory {
public:
    /// What only some screens get.
    struct Services {
        const view::Room& room;
        settings::Settings& settings;
        store::Store& store;
        jobs::Jobs& jobs;
        view::BoardEvent& boardEvent;
        play::GameInPlay& inPlay;
        FileSaver& saver;
        AnalysisDraft& analysis;
        HistoryAnalyser& analyser;
        play::PuzzleRecords& puzzles;
    };

    ScreenFactory(const ScreenContext& context, Services services) : context_(&context), services_(services) {}

    /// Throws `UserError` if the screen cannot be shown. A `NextDrill` goes to `makeDrill` instead.
    [[nodiscard]] std::unique_ptr<Screen> make(Destination destination);
    /// Finds a question in the background, and gives its screen to `done`.
    [[nodiscard]] jobs::Job makeDrill(NextDrill drill, std::function<void(std::unique_ptr<Screen>)> done);

private:
    template <typename Kind, typename... Needs>
    [[nodiscard]] std::unique_ptr<Screen> create(Needs&&... needs) const {
        return std::unique_ptr<Screen>(new Kind(*context_, std::forward<Needs>(needs)...));
    }

    [[nodiscard]] std::unique_ptr<Screen> makeSection(MenuSection section) const;
    [[nodiscard]] std::unique_ptr<Screen> makeFileList(FileTask task) const;
    [[nodiscard]] play::BoardControls controlsFor(Grid grid) const;
    /// For a screen that shows the moves of a game, which is help to a race on the same board.
    [[nodiscard]] play::BoardControls controlsToStudy(const replay::Recording& game) const;
    [[nodiscard]] std::filesystem::path exportsFolder() const;
    /// Where a picker starts: the folder of the last file, or else the one for exports or the working one.
    [[nodiscard]] std::filesystem::path firstFolderFor(const FileTask& task) const;

    const ScreenContext* context_;
    Services services_;
};

}  // namespace minesweeper::app
