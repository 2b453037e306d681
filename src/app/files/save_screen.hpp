#pragma once

#include <string>
#include <utility>

#include "app/screen/screen.hpp"

namespace minesweeper {

/// Asks in which format a game, or its board, is to be saved. The place is asked for next.
class SaveScreen : public Screen {
public:
    SaveScreen(const ScreenContext& context, Recording recording) : Screen(context), recording_(std::move(recording)) {}
    std::optional<Page> page() override;

private:
    void askForPlace();

    Recording recording_;
    std::string extension_ = ".evf";
};

}  // namespace minesweeper
