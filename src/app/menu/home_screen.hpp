#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "app/screen/async_query.hpp"
#include "play/daily_tries.hpp"
#include "play/game_in_play.hpp"

namespace minesweeper::app {

/// The menu's Play section: the game to continue or the rules for a newcomer, three sizes as tiles, the other ways to a
/// board, and today's.
class HomeScreen : public SectionScreen {
public:
    HomeScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store, settings::Settings& settings,
               play::GameInPlay& inPlay);
    [[nodiscard]] std::string footer() const override;
    bool onKey(view::KeyPress press, std::optional<view::Action> action) override;

private:
    /// The presets come in two families of this many: the square ones, and the classic ones.
    static constexpr std::size_t familySize = 3;

    view::Page content() override;
    [[nodiscard]] std::optional<view::Item> banner();
    [[nodiscard]] view::Item tile(std::size_t preset) const;
    [[nodiscard]] view::Row otherBoards();
    [[nodiscard]] view::Item rulesChoice();
    /// Says what the rules mean, and has the grade for those that take one.
    [[nodiscard]] view::Row aboutRulesRow();
    [[nodiscard]] view::Card dailyCard() const;
    [[nodiscard]] view::Card dailyPuzzleCard() const;
    [[nodiscard]] bool isPaused() const { return inPlay_->game().status() == Status::Playing; }
    void loadBestTimes();

    settings::Settings* settings_;
    play::GameInPlay* inPlay_;
    std::size_t firstTile_;  ///< The preset that starts the family last played.
    bool hasWon_;
    std::array<std::optional<replay::GameTime>, familySize> bestTimes_;
    std::shared_ptr<const Position> pausedBoard_;
    std::shared_ptr<const Position> dailyPuzzle_;
    AsyncQuery<play::DailyTries> dailies_;
};

}  // namespace minesweeper::app
