#pragma once

#include <vector>

#include "app/stack/screen.hpp"
#include "store/history.hpp"
#include "view/pager.hpp"

namespace minesweeper {

/// All games, filtered and sorted, with their totals.
class HistoryScreen : public Screen {
public:
    HistoryScreen(Stage& stage, Store& store);
    std::optional<Page> page() override;
    bool onAction(Action action) override { return pager_.take(action); }

private:
    [[nodiscard]] HistoryFilter filter() const;
    [[nodiscard]] Row filterRow();
    [[nodiscard]] Item filterChoice(int& index, const std::vector<TextKey>& labels);
    [[nodiscard]] Row totalsRow() const;
    [[nodiscard]] Item weeklyPlot(TextKey label, double WeekOfWins::*measure) const;
    [[nodiscard]] Item entryFor(const GameRow& game);
    void load();
    void loadPage();

    // Each is the place of the choice in its list.
    Store* store_;
    int board_ = 0;
    int rules_ = 0;
    int result_ = 0;
    int whose_ = 0;
    int order_ = 0;
    HistoryTotals totals_;
    std::vector<GameRow> games_;
    Pager pager_;
};

}  // namespace minesweeper
