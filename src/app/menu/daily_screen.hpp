#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/screen/screen.hpp"
#include "play/daily_tries.hpp"
#include "play/session.hpp"

namespace minesweeper::app {

/// Today's board, the streak and a line to share; or a calendar of past boards, which are played outside the streak.
class DailyScreen : public Screen {
public:
    DailyScreen(const ScreenContext& context, store::Store& store, const play::Session& inPlay);
    std::optional<view::Page> page() override { return month_ ? calendarPage(*month_) : todaysPage(); }
    void onBack() override;
    /// Returns the next midnight, when the page turns to another board.
    [[nodiscard]] std::optional<view::Instant> nextWake() const override;

private:
    [[nodiscard]] view::Page todaysPage();
    [[nodiscard]] view::Page calendarPage(std::chrono::year_month month);
    [[nodiscard]] view::Item dayButton(std::chrono::sys_days day);
    [[nodiscard]] std::chrono::sys_days today() const;
    /// Describes the first try that is on the board, or else today's. Returns nothing while neither has a result.
    [[nodiscard]] std::optional<std::string> lineToShare() const;
    [[nodiscard]] std::string lineFor(std::chrono::sys_days day, const replay::GameRow& game) const;
    [[nodiscard]] std::string wonMark() const { return has(view::Ability::Pictures) ? "✓" : "+"; }
    void play(std::chrono::sys_days day);
    void resume(replay::GameKey key);

    store::Store* store_;
    replay::GameKey keyInPlay_;
    play::DailyTries tries_;
    std::optional<std::chrono::year_month> month_;  ///< Of the calendar, while that is up.
};

}  // namespace minesweeper::app
