#include "coach/practice/question.hpp"

#include <gmock/gmock.h>

#include <set>

#include "coach/brute_force.hpp"
#include "coach/proof/cells.hpp"
#include "coach/review/review.hpp"
#include "coach/well_worded.hpp"
#include "support/boards.hpp"
#include "support/simulated_player.hpp"
#include "wording/question_text.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

std::optional<Answer> flagging(const Question& question, Cell cell) {
    return judgeAnswer(question, {MoveKind::Mark, cell});
}
std::optional<Answer> revealing(const Question& question, Cell cell) {
    return judgeAnswer(question, {MoveKind::Reveal, cell});
}

// The released version filed this drill under the safe cell beside the 0.
TEST(Question, IsAboutTheMineThatWasHit) {
    const Position position = positionFrom("10x2/3\n??????????\n121??????0");
    const Question question = questionOf({position, Pattern::OneNumber, {0, 0}});
    EXPECT_EQ(question.drill.pattern, Pattern::OneTwo);
    EXPECT_EQ(flagging(question, {0, 0}), Answer::Right);
    EXPECT_EQ(revealing(question, {0, 0}), Answer::Wrong);
    EXPECT_EQ(revealing(question, {9, 0}), std::nullopt);
    EXPECT_EQ(judgeAnswer(question, {MoveKind::Chord, {0, 0}}), std::nullopt);
    const HintStep step = questionStep(question, MarkStyle::Characters);
    EXPECT_THAT(inEnglish(step.text), HasSubstr("opened the cell marked ="));
    EXPECT_EQ(step.highlights.back().cell, (Cell{0, 0}));
    EXPECT_EQ(markCharacterOf(step.highlights.back()), '=');
}

TEST(Question, IsAboutTheEasiestSafeCellAfterANeedlessGuess) {
    const Question question =
        questionOf({.position = positionFrom("10x2/3\n??????????\n11???????0"), .played = {0, 0}});
    EXPECT_EQ(question.drill.pattern, Pattern::OneNumber);
    EXPECT_EQ(revealing(question, {9, 0}), Answer::Right);
    EXPECT_EQ(flagging(question, {9, 0}), Answer::Wrong);
    EXPECT_EQ(revealing(question, {0, 0}), Answer::Wrong);
    EXPECT_EQ(flagging(question, {0, 0}), Answer::Wrong);
    EXPECT_EQ(revealing(question, {2, 0}), std::nullopt);
}

TEST(Question, AsksForABetterGuessAfterAPoorOne) {
    const Question question =
        questionOf({.position = positionFrom("12x2/4\n2???????????\n????????????"), .played = {1, 0}});
    EXPECT_EQ(question.drill.pattern, Pattern::Guess);
    EXPECT_EQ(revealing(question, {11, 0}), Answer::Right);
    EXPECT_EQ(revealing(question, {1, 1}), Answer::Wrong);
    EXPECT_EQ(flagging(question, {1, 1}), std::nullopt);
}

// A missed lesson was stored with the centre as its played cell, open or not.
TEST(Question, ShowsNoMistakeForAPlayedCellThatIsOpen) {
    const Question question = questionOf({positionFrom("3x2/1\n???\n11?"), Pattern::OneOne, {1, 1}});
    EXPECT_EQ(question.mistake, std::nullopt);
    EXPECT_EQ(revealing(question, {2, 1}), Answer::Right);
}

TEST(Question, OfALessonHasItsPatternAndAnAnswer) {
    for (const Named<Pattern>& pattern : patternNames) {
        const Drill drill = lessonDrill(pattern.value, Seed{1});
        const Question question = questionOf(drill);
        EXPECT_EQ(question.drill.pattern, pattern.value);
        EXPECT_EQ(question.mistake, std::nullopt);
        EXPECT_EQ(revealing(question, drill.played), Answer::Right);
    }
}

void expectTrueAnswers(const Question& question) {
    const Position& position = question.drill.position;
    const CellMap<double> odds = oddsByBruteForce(position);
    const auto* const guess = std::get_if<BestGuess>(&question.solution);
    EXPECT_EQ(revealing(question, question.drill.played), Answer::Wrong);
    EXPECT_FALSE(question.rightToReveal.empty() && question.rightToFlag.empty());
    for (const Cell cell : position.grid()) {
        const bool isMine = odds[cell] > 1 - 1e-12;
        if (position.isFlagged(cell)) EXPECT_TRUE(isMine);
        if (!hasCell(question.place, cell)) continue;
        const bool isGood = guess != nullptr ? !isMine && odds[cell] < guess->odds + 0.1 + 1e-9 : odds[cell] == 0;
        EXPECT_EQ(revealing(question, cell) == Answer::Right, isGood);
        EXPECT_EQ(flagging(question, cell) == Answer::Right, isMine && guess == nullptr);
    }
}

TEST(Question, AgreesWithBruteForceOnTheMistakesOfGames) {
    std::set<Pattern> seen;
    for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
        const Recording recording =
            SimulatedPlayer({{6, 5}, 7}, Seed{seed}, {.flags = 0.5, .wrongFlags = 0.4, .blindClicks = 0.4}).playOut();
        for (const Drill& drill : drillsFrom(recording, reviewOf(recording)).finish()) {
            SCOPED_TRACE(toText(drill.position));
            const Question question = questionOf(drill);
            EXPECT_EQ(question.drill.pattern, drill.pattern);
            EXPECT_EQ(question.mistake, drill.played);
            expectTrueAnswers(question);
            expectWellWorded(solutionSteps(question, MarkStyle::Pictures), drill.position);
            expectWellWorded({questionStep(question, MarkStyle::Pictures)}, drill.position);
            seen.insert(drill.pattern);
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({Pattern::OneNumber, Pattern::OneOne, Pattern::Guess}));
}

}  // namespace
}  // namespace minesweeper
