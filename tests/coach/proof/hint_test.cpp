#include "coach/proof/hint.hpp"

#include <gmock/gmock.h>

#include "dealing/random_deal.hpp"
#include "support/boards.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Proof proofIn(std::string_view position, Cell near = {}) { return hintFor(positionFrom(position), near).proof.value(); }

std::vector<HintStep> stepsIn(std::string_view notation) {
    const Position position = positionFrom(notation);
    return hintSteps(hintFor(position, {}), position, MarkStyle::Pictures);
}

std::vector<Cell> cellsMarked(HighlightKind kind, const HintStep& step) {
    std::vector<Cell> cells;
    for (const Highlight& highlight : step.highlights) {
        if (highlight.kind == kind) cells.push_back(highlight.cell);
    }
    return cells;
}

constexpr std::string_view oneOneWall = "4x3/3\n????\n????\n11??";

TEST(Hint, TakesARightFlagAsGiven) {
    const Proof proof = proofIn("4x1/1\n1F1?");
    EXPECT_EQ(proof.cell, (Cell{3, 0}));
    EXPECT_EQ(proof.pattern, Pattern::OneNumber);
    EXPECT_THAT(proof.because, ElementsAre(Cell{2, 0}));
    EXPECT_THAT(proof.given, ElementsAre(Cell{1, 0}));
}

TEST(Hint, ProvesAnUnflaggedMineThatItUses) {
    const Proof proof = proofIn("4x1/1\n1?1?");
    EXPECT_EQ(proof.pattern, Pattern::MineFirst);
    EXPECT_THAT(proof.because, ElementsAre(Cell{0, 0}, Cell{2, 0}));
    EXPECT_THAT(proof.given, IsEmpty());
}

TEST(Hint, NamesThePatterns) {
    EXPECT_EQ(proofIn(oneOneWall).pattern, Pattern::OneOne);
    EXPECT_EQ(proofIn("5x2/3\n?????\n?122?").pattern, Pattern::OneTwo);
    EXPECT_EQ(proofIn("3x2/2\n???\n121").pattern, Pattern::OneTwoOne);
    EXPECT_EQ(proofIn("4x2/2\n????\n1221").pattern, Pattern::OneTwoTwoOne);
}

TEST(Hint, NamesAPatternAfterKnownMinesAreTakenOff) {
    const Proof proof = proofIn("3x4/3\n???\n232\n1F1\n111");
    EXPECT_EQ(proof.pattern, Pattern::OneTwoOne);
    EXPECT_THAT(proof.given, ElementsAre(Cell{1, 2}));
}

TEST(Hint, PrefersTheEasierProofAndThenTheNearer) {
    EXPECT_EQ(proofIn("9x1/3\n1?1???1?1", {0, 0}).cell, (Cell{3, 0}));
    EXPECT_EQ(proofIn("9x1/3\n1?1???1?1", {8, 0}).cell, (Cell{5, 0}));
    EXPECT_EQ(proofIn("9x1/3\n1?1???1F1", {0, 0}).cell, (Cell{5, 0}));
}

TEST(Hint, TellsWhetherThenTheNumbersThenTheCellAndWhy) {
    const std::vector<HintStep> steps = stepsIn("3x2/1\n???\n11?");
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_THAT(inEnglish(steps[0].text), HasSubstr("There is a safe cell"));
    EXPECT_THAT(steps[0].highlights, IsEmpty());
    EXPECT_THAT(cellsMarked(HighlightKind::Proof, steps[1]), ElementsAre(Cell{0, 1}, Cell{1, 1}));
    EXPECT_EQ(steps[1].highlights.size(), 2U);
    EXPECT_THAT(cellsMarked(HighlightKind::Shared, steps[2]), ElementsAre(Cell{0, 0}, Cell{1, 0}));
    EXPECT_THAT(cellsMarked(HighlightKind::Safe, steps[2]), ElementsAre(Cell{2, 0}, Cell{2, 1}));
    EXPECT_THAT(inEnglish(steps[2].text), HasSubstr("So the ticked cells are safe"));
}

TEST(Hint, IsTheSameForTwoLayoutsThatLookAlike) {
    const auto fullHint = [](const Rows& rows) {
        const Position position = gameFrom(rows).position();
        return inEnglish(hintInFull(hintFor(position, {}), position));
    };
    EXPECT_EQ(fullHint({"*???*", "11???"}), fullHint({"?*?*?", "11???"}));
    EXPECT_EQ(fullHint({"*?", "11"}), fullHint({"?*", "11"}));
}

TEST(Hint, SaysToCountAndGivesTheFigures) {
    constexpr std::string_view ending = "7x1/2\n1F2?1??";
    const Proof proof = proofIn("6x1/2\n?1???1");
    ASSERT_TRUE(proof.count);
    EXPECT_EQ(proof.cell, (Cell{3, 0}));
    EXPECT_FALSE(proofIn(ending).count) << "the numbers prove a cell there, so nothing is counted";

    const std::vector<HintStep> steps = stepsIn("6x1/2\n?1???1");
    ASSERT_EQ(steps.size(), 4U);
    EXPECT_THAT(inEnglish(steps[1].text), HasSubstr("Count the mines: the board has 2 mines"));
    EXPECT_THAT(inEnglish(steps[2].text), HasSubstr("That leaves 1 mine. 3 covered cells"));
    EXPECT_THAT(inEnglish(steps[3].text), HasSubstr("None is left for any cell but the dashed cells"));
}

TEST(Hint, SaysWhenAMineWouldTakeTooManyOrTooFew) {
    EXPECT_THAT(inEnglish(stepsIn("3x3/3\n??2\n3??\n??2").back().text),
                HasSubstr("too many mines: at least 4, with only 3 left"));
    EXPECT_THAT(inEnglish(stepsIn("5x1/2\n?1?1?").back().text),
                HasSubstr("too few mines: only 1, with 2 still to place"));
    EXPECT_THAT(inEnglish(stepsIn("4x4/5\n?1??\n??2?\n???1\n?21?").back().text),
                HasSubstr("that are left (5) could not be placed"));
}

TEST(Hint, PointsOutAWrongFlagFirst) {
    constexpr std::string_view notation = "9x1/3\n1?1F??1F1";
    const Hint hint = hintFor(positionFrom(notation), {8, 0});
    EXPECT_THAT(hint.wrongFlags, ElementsAre(Cell{3, 0}));
    EXPECT_EQ(hint.cell, (Cell{3, 0}));
    EXPECT_THAT(cellsMarked(HighlightKind::WrongFlag, stepsIn(notation).front()), ElementsAre(Cell{3, 0}));
}

TEST(Hint, TakesNoUnprovedFlagAsEvidence) {
    const Hint hint = hintFor(positionFrom("2x2/1\nF?\n11"), {});
    EXPECT_EQ(hint.kind, HintKind::Guess);
    EXPECT_DOUBLE_EQ(hint.odds, 0.5);
    EXPECT_THAT(inEnglish(stepsIn("2x2/1\nF?\n11").back().text), HasSubstr("the chance of a mine is 50%"));
}

TEST(Hint, PointsOutThePocketAtTheCursorAndSaysThatFairRulesSpareIt) {
    const Position position = positionFrom("9x2/2\n?10001???\n?10001???");
    EXPECT_FALSE(hintFor(position, {8, 0}).atCursor);
    const Hint hint = hintFor(position, {0, 1});
    EXPECT_EQ(hint.kind, HintKind::Safe);
    const std::vector<HintStep> steps = hintSteps(hint, position, MarkStyle::Pictures, Rules::Fair);
    EXPECT_THAT(cellsMarked(HighlightKind::Shared, steps[0]), ElementsAre(Cell{0, 0}, Cell{0, 1}));
    EXPECT_THAT(inEnglish(steps[1].text), HasSubstr("unavoidable, and none is safer. Fair rules will spare you."));
    EXPECT_THAT(inEnglish(steps[2].text), HasSubstr("also a safe cell"));
    EXPECT_THAT(inEnglish(hintSteps(hint, position, MarkStyle::Pictures)[1].text), testing::Not(HasSubstr("Fair")));
}

TEST(Hint, GivesTheReasonForItsGuess) {
    EXPECT_THAT(inEnglish(stepsIn("12x2/4\n2???????????\n????????????").back().text),
                HasSubstr("the chance of a mine is 10%. No cell is safer."));
}

TEST(Hint, HasNothingToOfferOnAClearedBoard) {
    EXPECT_EQ(hintFor(positionFrom("2x1/1\n1?"), {}).kind, HintKind::Finished);
}

TEST(Hint, RefusesAnImpossiblePosition) {
    EXPECT_THAT(refusalOf([] { return hintFor(positionFrom("2x1/1\n2?"), {}); }), HasSubstr("impossible"));
}

TEST(Hint, SaysTooComplexPastTheBoundAndPlayGoesOn) {
    // Numbers on every other cell tie the whole board into one front; those from 2 to 6 settle nothing alone.
    const Difficulty difficulty{{61, 61}, 1400};
    const auto layout = std::make_shared<const Layout>(dealRandom({.difficulty = difficulty, .seed = Seed{1}}));
    Game game(difficulty);
    game.deal(layout);
    for (const Cell cell : difficulty.grid) {
        const int number = layout->numberAt(cell);
        if (cell.column % 2 == 1 && cell.row % 2 == 1 && number >= 2 && number <= 6)
            game.play({MoveKind::Reveal, cell});
    }
    const Hint hint = hintFor(game.position(), {});
    EXPECT_EQ(hint.kind, HintKind::TooComplex);
    EXPECT_THAT(inEnglish(hintInFull(hint, game.position())), HasSubstr("too complex"));
    EXPECT_GT(game.play({MoveKind::Reveal, {0, 0}}).opened, 0);
}

TEST(Hint, ProvesACellOnTheLargestBoard) {
    const Difficulty difficulty{{maxBoardSide, maxBoardSide}, 150'000};
    Game game(difficulty);
    game.deal(
        std::make_shared<const Layout>(dealRandom({.difficulty = difficulty, .start = {500, 500}, .seed = Seed{2}})));
    game.play({MoveKind::Reveal, {500, 500}});
    const Hint hint = hintFor(game.position(), {});
    ASSERT_EQ(hint.kind, HintKind::Safe);
    EXPECT_FALSE(game.layout()->isMine(hint.cell.value()));
}

}  // namespace
}  // namespace minesweeper
