#pragma once

#include <optional>

#include "app/screens/screen.hpp"

namespace minesweeper {

/// The board of the game in play, and its result when it has ended.
class PlayScreen : public Screen {
public:
    using Screen::Screen;
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override;
    BoardControls* controls() override;
    void describeBoard(View& view) const override;

    bool onKey(KeyPress press) override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override;
    void onBack() override;
    [[nodiscard]] bool isGuarded() const override;

private:
    void play(Move move);
    [[nodiscard]] bool needsSecondPress(Action action) const;

    std::optional<Instant> endedAt_;
    /// The action whose key was pressed once, while its notice lasts.
    std::optional<Action> asked_;
};

}  // namespace minesweeper
