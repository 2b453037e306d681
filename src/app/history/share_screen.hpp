#pragma once

#include <string>

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Shows a board's share code, and copies it.
class ShareScreen : public Screen {
public:
    ShareScreen(const ScreenContext& context, const Board& board);

    std::optional<view::Page> page() override;

private:
    std::string code_;
};

}  // namespace minesweeper::app
