#pragma once

#include <vector>

#include "app/stack/stage.hpp"
#include "play/game_in_play.hpp"
#include "view/page.hpp"

namespace minesweeper {

/// The six difficulties with their best times, and the ways to another board. The start screen and the menu share it.
class NewGameRows {
public:
    NewGameRows(Stage& stage, Settings& settings, GameInPlay& inPlay)
        : stage_(&stage), settings_(&settings), inPlay_(&inPlay) {}

    /// The card of `focused` takes the first focus().
    void addTo(Page& page, std::optional<Difficulty> focused);
    /// Settings, help and the like.
    [[nodiscard]] Row otherScreens() const;
    [[nodiscard]] Item quitButton() const;

private:
    [[nodiscard]] Row rulesRow() const;
    [[nodiscard]] Item card(std::size_t index, std::optional<Difficulty> focused) const;

    Stage* stage_;
    Settings* settings_;
    GameInPlay* inPlay_;
    std::optional<Rules> rulesOfBestTimes_;
    std::array<std::optional<GameTime>, presets.size()> bestTimes_;
};

}  // namespace minesweeper
