#pragma once

#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "play/game_in_play.hpp"

namespace minesweeper::app {

/// The menu's Play section: the ready-made and the saved boards with their best times, the other ways to a board, and
/// the rules. At the first launch it also tells how to play.
class NewGameScreen : public SectionScreen {
public:
    NewGameScreen(const ScreenContext& context, settings::Settings& settings, play::GameInPlay& inPlay);
    [[nodiscard]] std::string footer() const override;
    bool onKey(view::KeyPress press, std::optional<view::Action> action) override;

private:
    /// A board that has a card. The first nine have a digit too.
    struct Offer {
        settings::SavedBoard board;
        std::optional<replay::GameTime> best;
    };

    view::Page content() override;
    [[nodiscard]] view::Item card(std::size_t index) const;
    [[nodiscard]] std::vector<view::Row> savedRows() const;
    [[nodiscard]] view::Segments rulesChoice();
    /// What the rules mean, and for no-guess boards their grade.
    [[nodiscard]] view::Row aboutRow();
    [[nodiscard]] bool isPaused() const { return inPlay_->game().status() == Status::Playing; }
    /// Lists the boards again, when the rules or the saved boards have changed.
    void listOffers();

    settings::Settings* settings_;
    play::GameInPlay* inPlay_;
    std::vector<Offer> offers_;
    std::vector<settings::SavedBoard> listedBoards_;
};

}  // namespace minesweeper::app
