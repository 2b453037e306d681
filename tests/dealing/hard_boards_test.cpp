#include <gmock/gmock.h>

#include "dealing/deal.hpp"
#include "dealing/evil.hpp"
#include "dealing/layout_solver.hpp"
#include "dealing/puzzles.hpp"
#include "dealing/redeal.hpp"
#include "solver/steps/step_solver.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

DealRequest evilRequest(Difficulty difficulty, std::uint64_t seed) {
    return {difficulty, Rules::NoGuess, FirstClick::Opening, difficulty.grid.centre(), Seed{seed}, Grade::Evil};
}

TEST(Evil, HasTwoHardStepsInEachThirdAndNoneWiderThanFive) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const DealRequest request = evilRequest(expert, seed);
        const Layout layout = deal(request).value();
        ASSERT_EQ(layout.difficulty(), expert);
        const int safeCells = 30 * 16 - 99;
        std::array<int, 3> hardSteps{};
        for (StepSolver steps(layout, std::span(&request.start, 1)); steps.safeCellsLeft() > 0; steps.takeStep()) {
            ASSERT_TRUE(steps.findStep(5));
            if (steps.step().width >= 3) ++hardSteps.at(3 * (safeCells - steps.safeCellsLeft()) / safeCells);
        }
        EXPECT_THAT(hardSteps, testing::Each(testing::Ge(2)));
        EXPECT_EQ(gradeOf(layout, request.start), Grade::Evil);
    }
}

TEST(Evil, IsNotWhatAnOrdinaryBoardIs) {
    DealRequest request = evilRequest(expert, 1);
    request.grade = Grade::Chains;
    EXPECT_FALSE(isEvil(deal(request).value(), request.start));
}

TEST(Evil, IsRefusedAtOnceWhereItCannotBeAndCanBeCancelled) {
    EXPECT_FALSE(deal(evilRequest({{5, 5}, 2}, 1)));
    std::stop_source stop;
    EXPECT_FALSE(deal(evilRequest({{100, 100}, 500}, 1), stop.get_token(), [&](double) { stop.request_stop(); }));
    EXPECT_TRUE(stop.stop_requested());
}

TEST(NewPuzzles, MeetTheirLevelAndFollowTheSeed) {
    for (const int level : {1, 3, 4}) {
        const PuzzleLevel asked = puzzleLevels.at(level - 1);
        const Puzzle puzzle = makePuzzle(asked, Seed{5}).finish().value();
        EXPECT_TRUE(meetsLevel(puzzle, asked));
        EXPECT_FALSE(meetsLevel(puzzle, {asked.side, asked.widest + 1, 1}));
        EXPECT_EQ(makePuzzle(asked, Seed{5}).finish(), puzzle);
        EXPECT_NE(makePuzzle(asked, Seed{6}).finish(), puzzle);
    }
}

TEST(StrictRules, MoveAMineUnderALuckyGuessAndLeaveAProvedCell) {
    const Game game = gameFrom({"01*???", "011??*", "001???", "001*??"});
    const auto ruleOn = [&](Cell cell) {
        Neighbours targets;
        targets.add(cell);
        Random random(Seed{1});
        return ruleStrictly(game.position(), *game.layout(), targets, random);
    };
    EXPECT_TRUE(std::holds_alternative<MoveStands>(ruleOn({3, 0})));
    const Layout moved = std::get<Layout>(ruleOn({5, 3}));
    EXPECT_TRUE(moved.isMine({5, 3}));
    EXPECT_TRUE(moved.isMine({2, 0}));
    EXPECT_EQ(moved.mineCount(), 3);
}

}  // namespace
}  // namespace minesweeper
