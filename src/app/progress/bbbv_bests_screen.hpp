#pragma once

#include <vector>

#include "app/screen/async_query.hpp"
#include "app/screen/screen.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::app {

/// A table of the best time for each 3BV. A row opens its replay.
class BbbvBestsScreen : public Screen {
public:
    BbbvBestsScreen(const ScreenContext& context, jobs::Jobs& jobs, store::Store& store,
                    std::vector<coach::TimedWin> wins)
        : Screen(context), wins_(std::move(wins)), opening_(jobs, store) {}

    std::optional<view::Page> page() override;

private:
    void watch();

    std::vector<coach::TimedWin> wins_;
    int selected_ = 0;
    AsyncQuery<std::optional<store::StoredGame>> opening_;
};

}  // namespace minesweeper::app
