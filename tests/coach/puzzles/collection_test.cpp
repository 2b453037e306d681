#include <gmock/gmock.h>

#include <set>

#include "coach/puzzles/narrowest_proof.hpp"
#include "coach/puzzles/puzzle_run.hpp"
#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/reader.hpp"
#include "platform/assets.hpp"
#include "solver/odds/analysis.hpp"
#include "solver/steps/step_solver.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::sys_days aMonday = std::chrono::year(2027) / 1 / 4;

/// The ladder's puzzles of a level, and a year of its daily ones.
std::vector<ChosenPuzzle> shippedAt(int level) {
    std::vector<ChosenPuzzle> puzzles;
    for (int number = 1; number <= puzzlesInALevel; ++number) puzzles.push_back(ladderPuzzle({level, number}));
    for (int week = 0; week < 53 && level <= 7; ++week)
        puzzles.push_back(dailyPuzzle(aMonday + std::chrono::days(7 * week + level - 1)));
    return puzzles;
}

class ShippedLevel : public testing::TestWithParam<int> {};

TEST_P(ShippedLevel, HasTheWidthsOfItsLevel) {
    constexpr std::array sides{5, 6, 5, 6, 7, 6, 7, 7, 8, 8};
    constexpr std::array widest{2, 2, 3, 3, 3, 4, 4, 5, 5, 5};
    constexpr std::array atLeast{2, 7, 1, 3, 5, 4, 6, 7, 8, 10};
    const int index = GetParam() - 1;
    for (const ChosenPuzzle& chosen : shippedAt(GetParam())) {
        SCOPED_TRACE(chosen.key());
        const Game game = gameOf(chosen.puzzle);
        const std::vector<int> widths = widthsOf(chosen.puzzle.layout, chosen.puzzle.open).value();
        ASSERT_EQ(game.grid(), (Grid{sides.at(index), sides.at(index)}));
        ASSERT_EQ(std::ranges::max(widths), widest.at(index));
        ASSERT_GE(index < 2 ? std::ranges::count(widths, 2) : hardStepsIn(widths), atLeast.at(index));
        ASSERT_GE(widths.front(), 2);
        ASSERT_LE(2 * std::ranges::count(widths, 1), std::ssize(widths));
        ASSERT_LE(3 * game.openCount(), game.grid().cellCount());
    }
}

TEST_P(ShippedLevel, IsClearedByTheHintsAloneAndEachHintIsToldInSteps) {
    for (const ChosenPuzzle& chosen : shippedAt(GetParam())) {
        SCOPED_TRACE(chosen.key());
        PuzzleRun run(chosen, {});
        while (!run.game().isOver()) {
            const Position before = run.game().position();
            const Argument hint = narrowestProof(chosen.puzzle.layout, before, {});
            ASSERT_FALSE(hint.steps.empty()) << toText(before);
            ASSERT_LE(hint.numbers.size() + (hint.usesTotal ? 1 : 0), puzzleLevels.at(GetParam() - 1).widest);
            Comparison told{.more = {.own = {hint.cell}}};
            if (hint.is == CellContent::Safe) std::swap(told.more, told.fewer);
            if (hint.steps.size() == 1) told = hint.steps.front().comparison.value();
            for (const Cell cell : told.more.own) {
                ASSERT_TRUE(chosen.puzzle.layout.isMine(cell));
                ASSERT_FALSE(run.play({MoveKind::Mark, cell}, aMonday));
            }
            for (const Cell cell : told.fewer.own) ASSERT_FALSE(run.play({MoveKind::Reveal, cell}, aMonday));
            ASSERT_NE(run.game().position(), before);
        }
        ASSERT_EQ(run.game().status(), Status::Won);
    }
}

INSTANTIATE_TEST_SUITE_P(Puzzles, ShippedLevel, testing::Range(1, 11));

TEST(PuzzleCollection, IsSmallHasNoTwoAlikeAndNeverChanges) {
    EXPECT_LT(assetAt("puzzles.txt").size(), 40'000);
    std::set<std::string> shapes;
    std::uint32_t hash = 0;
    for (int level = 1; level <= levelCount; ++level) {
        for (const ChosenPuzzle& chosen : shippedAt(level)) {
            shapes.insert(canonicalCodeOf(chosen.puzzle));
            for (const char symbol : toText(chosen.puzzle)) hash = hash * 31 + symbol;
        }
    }
    EXPECT_EQ(shapes.size(), 1000 + 7 * 53);
    EXPECT_EQ(hash, 4121584599U);
}

Puzzle puzzleFrom(std::string_view text) { return toPuzzle(readDiagrams(text).front()); }

TEST(PuzzleCollection, TakesTurnedAndMirroredPuzzlesAsTheSame) {
    const std::string code = canonicalCodeOf(puzzleFrom("3x2/1 puzzle\n*1.\n...\n"));
    EXPECT_EQ(canonicalCodeOf(puzzleFrom("2x3/1 puzzle\n..\n.1\n.*\n")), code);
    EXPECT_NE(canonicalCodeOf(puzzleFrom("3x2/1 puzzle\n*..\n.1.\n")), code);
}

TEST(PuzzleNotation, GoesThroughTextAndCodeAndIsKnownAgain) {
    const Puzzle puzzle = ladderPuzzle({5, 14}).puzzle;
    EXPECT_EQ(puzzleFrom(toText(puzzle)), puzzle);
    EXPECT_EQ(puzzleFrom("Try <https://example.org/?board=" + toPuzzleCode(puzzle) + ">!"), puzzle);
    EXPECT_EQ(checkedPuzzle(puzzle, aMonday).key(), "5-14");
    EXPECT_EQ(checkedPuzzle(dailyPuzzle(aMonday).puzzle, aMonday).day, aMonday);
}

TEST(PuzzleNotation, RefusesWithTheCause) {
    const auto refusal = [](std::string_view text) {
        return refusalOf([&] { return checkedPuzzle(puzzleFrom(text), aMonday); });
    };
    EXPECT_THAT(refusal("3x2/1 puzzle\n*2.\n...\n"), testing::StartsWith("line 2: "));
    EXPECT_THAT(refusal("3x2/1 puzzle\n*0.\n...\n"), testing::StartsWith("line 2: "));
    EXPECT_THAT(refusal("3x2/2 puzzle\n*1.\n...\n"), testing::StartsWith("line 1: "));
    EXPECT_EQ(refusal("3x2/1 puzzle\n*10\n.10\n"), "this puzzle cannot be solved without a guess");
    EXPECT_EQ(refusal("2x1/1 puzzle\n*1\n"), "every safe cell of this puzzle is already open");
    EXPECT_THAT(refusal("5x5:p0efm"), testing::HasSubstr("cut short"));
    EXPECT_THAT(refusal("900x900:p0efm"), testing::HasSubstr("at most 1024 cells"));
}

TEST(PuzzleRun, StopsEveryRevealThatIsNotProvedAndShowsAnArrangementThatFits) {
    const ChosenPuzzle chosen = ladderPuzzle({7, 1});
    const Position start = gameOf(chosen.puzzle).position();
    const Analysis analysis = analyse(start);
    for (const Cell cell : start.grid()) {
        if (!start.isCovered(cell)) continue;
        PuzzleRun run(chosen, {});
        const std::optional<Slip> slip = run.play({MoveKind::Reveal, cell}, aMonday);
        ASSERT_EQ(slip.has_value(), analysis.odds[cell] > 0);
        if (!slip) continue;
        EXPECT_EQ(run.game().position(), start);
        const Layout shown(start.grid(), slip->mines);
        EXPECT_TRUE(shown.isMine(cell));
        EXPECT_EQ(gameOf({shown, chosen.puzzle.open}).position(), start);
        // Nothing of the real mines shows in it.
        EXPECT_EQ(PuzzleRun({{shown, chosen.puzzle.open}}, {}).play({MoveKind::Reveal, cell}, aMonday)->mines,
                  slip->mines);
    }
}

TEST(PuzzleProgress, MergesWithoutLosingASolveOrASlip) {
    const PuzzleProgress here{.cells = "o?F?", .slips = 1, .movedAt = Date(2s)};
    const PuzzleProgress there{.cells = "?o??", .hints = 2, .movedAt = Date(1s)};
    EXPECT_EQ(merged(here, there), (PuzzleProgress{"ooF?", 1, 1, 2, Date(2s)}));
    EXPECT_EQ(merged(there, here), merged(here, there));
    const PuzzleProgress again{.cells = "????", .attempt = 2};
    EXPECT_EQ(merged(again, {.cells = "oo?o", .solvedOn = aMonday, .isClean = true}),
              (PuzzleProgress{"????", 2, 0, 0, {}, aMonday, true}));
}

TEST(PuzzleProgress, AnOlderRestartElsewhereKeepsTheNewerWork) {
    const PuzzleProgress restarted{.cells = "????", .attempt = 2, .movedAt = Date(1s)};
    const PuzzleProgress newer{.cells = "oo??", .movedAt = Date(2s)};
    EXPECT_EQ(merged(restarted, newer), (PuzzleProgress{"oo??", 2, 0, 0, Date(2s)}));
}

TEST(PuzzleProgress, HalvesThatMakeTheWholeLeaveTheLastMoveToMake) {
    const coach::ChosenPuzzle chosen = coach::ladderPuzzle({1, 1});
    const Layout& layout = chosen.puzzle.layout;
    coach::PuzzleRun run(chosen, {.cells = std::string(layout.grid().cellCount(), 'o')});
    ASSERT_FALSE(run.game().isOver());
    for (const Cell cell : layout.grid()) {
        if (layout.isMine(cell) || !run.game().position().isCovered(cell)) continue;
        EXPECT_FALSE(run.play({MoveKind::Reveal, cell}, aMonday));
    }
    EXPECT_EQ(run.progress().solvedOn, aMonday);
}

}  // namespace
}  // namespace minesweeper
