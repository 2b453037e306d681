#pragma once

#include <optional>

#include "app/screen/screen.hpp"
#include "play/game_in_play.hpp"
#include "view/panel.hpp"

namespace minesweeper {

/// The board of the game in play, with the coach's help, and its result when it has ended.
class PlayScreen : public Screen {
public:
    PlayScreen(const ScreenContext& context, GameInPlay& inPlay, const Settings& settings)
        : Screen(context), inPlay_(&inPlay), settings_(&settings) {}

    std::optional<Page> page() override;
    [[nodiscard]] bool hasPage() const override;
    [[nodiscard]] std::string footer() const override;
    BoardControls* controls() override { return &inPlay_->controls(); }
    void describeBoard(View& view) const override;

    bool onKey(KeyPress press, std::optional<Action> action) override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override { inPlay_->point(input); }
    void onBack() override;
    [[nodiscard]] bool takesMoves() const override { return !game().isOver() && !inPlay_->shownDealProgress(); }

private:
    [[nodiscard]] const Game& game() const { return inPlay_->game(); }
    [[nodiscard]] std::optional<Panel> panel();
    [[nodiscard]] Panel endPanel(const GameReport& report);
    [[nodiscard]] Button hesitationButton(const GameReport& report);
    [[nodiscard]] Message kind() const;
    /// What is asked before `action` ends or spoils a running game. `again` says how to confirm.
    [[nodiscard]] std::optional<Message> questionBefore(Action action, const Message& again) const;
    /// Returns whether `action` may go ahead, and else asks.
    bool isConfirmed(Action action, const Message& again);
    bool perform(Action action);
    /// Returns whether `action` is kept from the end panel's buttons.
    bool actAfterTheEnd(Action action);
    void toggleFlagMode();
    virtual void playSameBoard();

    GameInPlay* inPlay_;
    const Settings* settings_;
    /// The action that was asked for once, while its question is up.
    std::optional<Action> asked_;
};

}  // namespace minesweeper
