#pragma once

#include <optional>
#include <vector>

#include "app/menu/section_screen.hpp"
#include "play/stored.hpp"
#include "store/history.hpp"

namespace minesweeper {

/// The menu's Progress section: the totals and the weekly means of one size, since sizes cannot be compared.
class ProgressScreen : public SectionScreen {
public:
    ProgressScreen(Stage& stage, Jobs& jobs, Store& store, Difficulty size);

private:
    Page content() override;
    [[nodiscard]] Row figures() const;
    [[nodiscard]] Chart weeklyChart(TextKey title, TextKey unit, double MeanWin::*measure) const;
    void reload();

    Difficulty firstSize_;
    Difficulty size_;
    std::optional<Rules> rules_;
    Stored<HistoryTotals> totals_;
    Stored<std::vector<Difficulty>> sizes_;
};

}  // namespace minesweeper
