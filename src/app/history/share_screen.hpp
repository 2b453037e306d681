#pragma once

#include <string>

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// Shows the code of a board or a puzzle, and copies it.
class ShareScreen : public Screen {
public:
    ShareScreen(const ScreenContext& context, const std::variant<Board, Puzzle>& board);

    std::optional<view::Page> page() override;

private:
    bool isPuzzle_;
    std::string code_;
};

}  // namespace minesweeper::app
