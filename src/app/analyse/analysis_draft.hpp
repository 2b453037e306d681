#pragma once

#include "app/analyse/position_editor.hpp"
#include "store/store.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper::app {

/// The position of Analyse with its undo steps. It outlives the screen, and the position outlives the program.
class AnalysisDraft {
public:
    explicit AnalysisDraft(store::Store& store) : store_(&store), editor_(Position(beginner)) {}

    /// Takes up what an earlier run left. Returns whether Analyse was open when that ended.
    bool restore(const store::SettingTexts& stored);

    [[nodiscard]] PositionEditor& editor() { return editor_; }
    /// Puts in a position that was pasted or opened, as one step that can be undone.
    void replaceWith(Position position);

    /// Stores the position, and whether Analyse is open, if either has changed.
    void save(bool isOpen);

private:
    store::Store* store_;
    PositionEditor editor_;
    int savedRevision_ = 0;
    bool wasOpen_ = false;
};

}  // namespace minesweeper::app
