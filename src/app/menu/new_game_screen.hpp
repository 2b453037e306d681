#pragma once

#include <array>
#include <optional>

#include "app/menu/section_screen.hpp"
#include "play/game_in_play.hpp"

namespace minesweeper {

/// The menu's Play section: the six difficulties with their best times, the other ways to a board, and the rules.
class NewGameScreen : public SectionScreen {
public:
    /// At the first launch it also tells how to play.
    enum class Occasion { FirstLaunch, Later };

    NewGameScreen(Stage& stage, Settings& settings, GameInPlay& inPlay, Occasion occasion);
    [[nodiscard]] std::string footer() const override;

private:
    Page content() override;
    [[nodiscard]] Item card(std::size_t index) const;
    [[nodiscard]] Segments rulesChoice();
    /// What the rules mean, and for no-guess boards their grade.
    [[nodiscard]] Row aboutRow();
    [[nodiscard]] bool isPaused() const { return inPlay_->game().status() == Status::Playing; }
    void readBestTimes();

    Settings* settings_;
    GameInPlay* inPlay_;
    Occasion occasion_;
    std::array<std::optional<GameTime>, presets.size()> bestTimes_;
};

}  // namespace minesweeper
