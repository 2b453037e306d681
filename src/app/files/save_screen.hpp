#pragma once

#include <string>
#include <utility>

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Asks in which format a game, or its board, is to be saved. The place is asked for next.
class SaveScreen : public Screen {
public:
    SaveScreen(const ScreenContext& context, replay::Recording recording)
        : Screen(context), recording_(std::move(recording)) {}
    std::optional<view::Page> page() override;

private:
    void askForPlace();

    replay::Recording recording_;
    std::string extension_ = ".evf";
};

}  // namespace minesweeper::app
