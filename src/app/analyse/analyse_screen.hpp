#pragma once

#include "app/analyse/analysis_draft.hpp"
#include "app/analyse/position_pen.hpp"
#include "app/analyse/position_verdict.hpp"
#include "app/screen/size_form.hpp"
#include "app/study/study_screen.hpp"
#include "play/game_in_play.hpp"

namespace minesweeper::app {

/// Analyse: a position to edit, possible or not. What follows from it is shown after each edit.
class AnalyseScreen : public StudyScreen {
public:
    AnalyseScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                  play::GameInPlay& inPlay, AnalysisDraft& draft, std::optional<Position> withoutTotal);
    std::optional<view::Page> page() override;
    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onKey(view::KeyPress press, std::optional<view::Action> action) override;
    bool onAction(view::Action action) override;
    void onPointer(view::PointerInput input) override;
    void onBack() override;
    [[nodiscard]] bool takesMoves() const override { return sheet_ == Sheet::None; }
    void advance() override;
    [[nodiscard]] std::optional<view::Instant> nextWake() const override { return verdict_.nextWake(now()); }

private:
    /// A page that lies over the board.
    enum class Sheet { None, Board, Text };

    [[nodiscard]] const Position& position() const { return editor_->position(); }
    [[nodiscard]] bool showsHint() const { return hints.isShown(); }

    view::Panel panel() override;
    [[nodiscard]] view::Page toolsPage();
    [[nodiscard]] view::Text verdict() const;
    [[nodiscard]] view::Page boardSheet();
    [[nodiscard]] view::Page textSheet();
    void applySize(Difficulty difficulty);
    void show(Sheet sheet);

    void pickTool(PenTool tool);
    /// Through the tools, and past the last to the button for the board's sheet, which a pad reaches no other way.
    void stepThroughTools(int step);
    void useTool();
    /// Brings all that depends on the position up to date, if it has changed.
    void followEdits();
    void askAbout(Cell cell);
    /// Puts `question` to the coach as soon as the position is known to be possible.
    void ask(view::Callback question);
    void saveText();

    jobs::Jobs* jobs_;
    play::GameInPlay* inPlay_;
    AnalysisDraft* draft_;
    PositionEditor* editor_;
    PositionPen pen_;
    LiveVerdict verdict_;
    SizeForm form_;
    Sheet sheet_ = Sheet::None;
    int followedRevision_;
    /// A position that gave no total. Until that is typed, only the sheet that asks for it is up.
    std::optional<Position> withoutTotal_;
    bool showsOdds_ = true;
    bool isOnBoardButton_ = false;
    bool explainsTool_ = false;  ///< From when it is picked until the next edit.
    view::Callback question_;
    jobs::Job saving_;
};

}  // namespace minesweeper::app
