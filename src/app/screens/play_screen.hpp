#pragma once

#include <optional>

#include "app/coaching/debrief.hpp"
#include "app/coaching/hinter.hpp"
#include "app/coaching/odds_overlay.hpp"
#include "app/play/dealer.hpp"
#include "app/screens/screen.hpp"

namespace minesweeper {

/// The board of the game in play, with the coach's help, and its result when it has ended.
class PlayScreen : public Screen {
public:
    explicit PlayScreen(Context& context);
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    BoardControls* controls() override;
    void describeBoard(View& view) const override;

    bool onKey(KeyPress press) override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override;
    void onBack() override;
    [[nodiscard]] bool takesMoves() const override { return !game().isOver() && !showsDealing(); }
    [[nodiscard]] bool isGuarded() const override;
    [[nodiscard]] Readiness readiness() const override;
    [[nodiscard]] std::optional<Instant> nextWake() const override;

private:
    [[nodiscard]] const Game& game() const { return context.session->game(); }
    [[nodiscard]] bool showsDealing() const { return dealer_.showsFrom() && *dealer_.showsFrom() <= context.now; }
    [[nodiscard]] std::optional<TextKey> questionBefore(Action action) const;
    bool takeHelp(Action action);
    void play(Move move, Instant when);
    void undo();

    Dealer dealer_;
    Hinter hinter_;
    OddsOverlay odds_;
    std::optional<Debrief> debrief_;
    std::optional<Instant> endedAt_;
    /// The action whose key was pressed once, while its notice lasts.
    std::optional<Action> asked_;
};

}  // namespace minesweeper
