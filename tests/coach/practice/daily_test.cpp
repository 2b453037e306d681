#include "coach/practice/daily.hpp"

#include <gmock/gmock.h>

#include "solver/odds/analysis.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using std::chrono::days;

constexpr std::chrono::sys_days newYear = std::chrono::year(2027) / 1 / 1;

TEST(Daily, IsTheSameBoardForGood) {
    EXPECT_EQ(toText(dailyBoard(newYear)),
              "16x16/40 start 8,8\n"
              ".....**.*.......\n"
              "..**....*......*\n"
              "...*............\n"
              ".*...*..........\n"
              "........*....*..\n"
              "*....*........*.\n"
              "..*....*........\n"
              ".............*..\n"
              "....*.*.........\n"
              ".**..*....*****.\n"
              "............*...\n"
              "..............*.\n"
              "............***.\n"
              ".........*...*..\n"
              "..........*.....\n"
              ".*....*.......**\n");
}

TEST(Daily, ChangesEachDayAndNeedsNoGuess) {
    for (auto day = newYear; day < newYear + days(10); day += days(1)) {
        const Board board = dailyBoard(day);
        EXPECT_NE(board.layout, dailyBoard(day - days(1)).layout);
        Game game(intermediate);
        game.deal(std::make_shared<const Layout>(board.layout));
        for (std::vector<Cell> safe{board.start.value()}; !safe.empty(); safe = analyse(game.position()).safe) {
            for (const Cell cell : safe) game.play({MoveKind::Reveal, cell});
        }
        EXPECT_EQ(game.status(), Status::Won);
    }
}

TEST(Daily, AStreakLastsUntilADayHasPassedWithoutAWin) {
    const std::vector<std::chrono::sys_days> won{newYear, newYear - days(3), newYear - days(1), newYear};
    EXPECT_EQ(streakOf(won, newYear), 2);
    EXPECT_EQ(streakOf(won, newYear + days(1)), 2);
    EXPECT_EQ(streakOf(won, newYear + days(2)), 0);
    EXPECT_EQ(streakOf({}, newYear), 0);
}

}  // namespace
}  // namespace minesweeper
