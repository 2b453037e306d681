#pragma once

#include <string>

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Shows a message for the player to copy by hand.
class MessageScreen : public Screen {
public:
    MessageScreen(const ScreenContext& context, std::string text) : Screen(context), text_(std::move(text)) {}

    std::optional<view::Page> page() override;

private:
    std::string text_;
};

}  // namespace minesweeper::app
