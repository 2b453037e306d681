#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "app/screen/screen.hpp"
#include "play/session.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::app {

/// Today's board, the streak and a line to share; or a calendar of past boards, which are played outside the streak.
class DailyScreen : public Screen {
public:
    DailyScreen(const ScreenContext& context, store::Store& store, const play::Session& inPlay);
    std::optional<view::Page> page() override { return month_ ? calendarPage(*month_) : todaysPage(); }
    void onBack() override;

private:
    [[nodiscard]] view::Page todaysPage();
    [[nodiscard]] view::Page calendarPage(std::chrono::year_month month);
    [[nodiscard]] view::Item dayButton(std::chrono::sys_days day);
    [[nodiscard]] std::string lineToShare() const;
    [[nodiscard]] std::string wonMark() const { return has(view::Ability::Pictures) ? "✓" : "+"; }
    void play();
    void resumeFirstTry();

    store::Store* store_;
    replay::GameKey keyInPlay_;
    std::chrono::sys_days today_;
    std::optional<replay::GameRow> firstTry_;
    std::vector<std::chrono::sys_days> won_;
    int streak_ = 0;
    std::optional<std::chrono::year_month> month_;  ///< Of the calendar, while that is up.
};

}  // namespace minesweeper::app
