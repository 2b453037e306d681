#pragma once

#include <optional>
#include <vector>

#include "app/screen/screen.hpp"
#include "play/records.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

/// Starts the saved board that a digit stands for: 7 is the first. Returns whether `press` was such a digit.
bool startSavedBoard(view::KeyPress press, const settings::Settings& settings, GameStarter& games);

/// The less common ways to a board: 8×8, a custom or a saved one, a code and a file.
class MoreBoardsScreen : public Screen {
public:
    MoreBoardsScreen(const ScreenContext& context, const settings::Settings& settings, const play::Records& records);
    std::optional<view::Page> page() override;
    bool onKey(view::KeyPress press, std::optional<view::Action> /*action*/) override {
        return startSavedBoard(press, *settings_, games());
    }

private:
    [[nodiscard]] view::Card savedCard(std::size_t index) const;
    /// A response that opens `destination` in place of this screen.
    [[nodiscard]] view::Callback leadingTo(Destination destination) const;

    const settings::Settings* settings_;
    std::vector<std::optional<replay::GameTime>> bestTimes_;  ///< Of the saved boards.
};

}  // namespace minesweeper::app
