#pragma once

#include <optional>

#include "app/screen/fewest_query.hpp"
#include "app/screen/screen.hpp"
#include "play/game_in_play.hpp"
#include "view/panel.hpp"

namespace minesweeper::app {

/// The board of the game in play, with the coach's help, and its result when it has ended.
class PlayScreen : public Screen {
public:
    PlayScreen(const ScreenContext& context, jobs::Jobs& jobs, play::GameInPlay& inPlay, settings::Settings& settings)
        : Screen(context), jobs_(&jobs), inPlay_(&inPlay), settings_(&settings) {}

    std::optional<view::Page> page() override;
    [[nodiscard]] bool hasPage() const override;
    [[nodiscard]] std::string footer() const override;
    play::BoardControls* controls() override { return &inPlay_->controls(); }
    void describeBoard(view::View& view) const override;

    bool onKey(view::KeyPress press, std::optional<view::Action> action) override;
    bool onAction(view::Action action) override;
    void onPointer(view::PointerInput input) override { inPlay_->point(input); }
    void onBack() override;
    [[nodiscard]] bool takesMoves() const override { return !game().isOver() && !inPlay_->shownDealProgress(); }
    [[nodiscard]] bool takesPencil() const override { return takesMoves(); }

protected:
    /// Starts again on this board, as a race if this was one.
    void playSameBoard();

private:
    [[nodiscard]] const Game& game() const { return inPlay_->game(); }
    [[nodiscard]] std::optional<view::Panel> panel();
    [[nodiscard]] view::Panel endPanel(const play::GameReport& report);
    [[nodiscard]] view::Button lessonButton(const play::GameReport& report);
    [[nodiscard]] view::Button hesitationButton(const play::GameReport& report);
    [[nodiscard]] view::Button askButton();
    [[nodiscard]] Message kind() const;
    /// What is asked before `action` ends or spoils a running game. `again` says how to confirm.
    [[nodiscard]] std::optional<Message> questionBefore(view::Action action, const Message& again) const;
    /// Returns whether `action` may go ahead, and else asks.
    bool isConfirmed(view::Action action, const Message& again);
    bool perform(view::Action action);
    /// Returns whether `action` is kept from the end panel's buttons.
    bool actAfterTheEnd(view::Action action);
    /// Whether Undo means the game that was left, since this board has no move of the player's to take back.
    [[nodiscard]] bool undoGoesBack() const;
    void undo();
    void toggleFlagMode();
    void toggleAsking();

    jobs::Jobs* jobs_;
    play::GameInPlay* inPlay_;
    settings::Settings* settings_;
    std::optional<FewestQuery> fewest_;  ///< From when the Figures of a win are first shown.
};

}  // namespace minesweeper::app
