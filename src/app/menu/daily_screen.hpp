#pragma once

#include <chrono>
#include <optional>

#include "app/stack/screen.hpp"
#include "store/games.hpp"

namespace minesweeper {

/// Today's board, the streak, and a line to share.
class DailyScreen : public Screen {
public:
    DailyScreen(Stage& stage, Store& store, const Session& inPlay);
    std::optional<Page> page() override;

private:
    [[nodiscard]] std::string lineToShare() const;
    void play();
    void resumeFirstTry();

    Store* store_;
    GameKey keyInPlay_;
    std::chrono::sys_days today_;
    std::optional<GameRow> firstTry_;
    int streak_ = 0;
};

}  // namespace minesweeper
