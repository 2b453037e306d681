#include "coach/course/course.hpp"

#include <gmock/gmock.h>

#include <regex>

#include "coach/practice/question.hpp"
#include "coach/proof/hint.hpp"
#include "solver/odds/pocket.hpp"
#include "support/boards.hpp"
#include "support/lessons.hpp"
#include "wording/lesson_text.hpp"

namespace minesweeper {
namespace {

/// Plays the course, and calls `check` at the start of each step.
void forEachLessonStep(const std::function<void(const LessonRun&)>& check) {
    for (const Lesson& lesson : course()) {
        for (LessonRun run(lesson);; run.goOn()) {
            SCOPED_TRACE(run.step().text.name);
            check(run);
            if (run.isAtEnd()) break;
            (void)playTask(run);
        }
    }
}

const Lesson& lessonNamed(std::string_view name) { return *std::ranges::find(course(), name, &Lesson::name); }

LessonRun runUpTo(std::string_view lesson, TextKey step) {
    LessonRun run(lessonNamed(lesson));
    while (run.step().text != step) {
        (void)playTask(run);
        run.goOn();
    }
    return run;
}

/// Every set of mines around the lettered numbers that satisfies those, with the flags taken as mines.
std::vector<std::vector<Cell>> waysToSatisfyLetters(const LessonRun& run) {
    const Position& position = run.game().position();
    const std::vector<Cell> numbers = run.step().cellsMarked("ABCD");
    std::vector<Cell> cells;
    for (const Cell number : numbers) {
        for (const Cell cell : openableAround(position, number)) {
            if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
        }
    }
    std::vector<std::vector<Cell>> ways;
    for (unsigned bits = 0; bits < 1U << cells.size(); ++bits) {
        std::vector<Cell> mines;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if ((bits >> index & 1U) != 0) mines.push_back(cells[index]);
        }
        const auto isMine = [&](Cell cell) { return position.isFlagged(cell) || std::ranges::count(mines, cell) > 0; };
        const auto isSatisfied = [&](Cell number) {
            return std::ranges::count_if(position.grid().neighboursOf(number), isMine) == position.clueAt(number);
        };
        if (std::ranges::all_of(numbers, isSatisfied)) ways.push_back(mines);
    }
    return ways;
}

TEST(Course, EveryBoardIsDrawnAsItsMinesMakeItAndItsFlagsAreProved) {
    forEachLessonStep([](const LessonRun& run) {
        const Position& position = run.game().position();
        EXPECT_EQ(position.grid(), gameDrawnAs(run.lesson().steps.front().board).grid());
        Rows drawn(run.step().board.begin(), run.step().board.end());
        for (std::string& row : drawn) std::ranges::replace(row, '*', '?');
        if (!drawn.empty()) EXPECT_EQ(rowsOf(position), drawn);
        const Analysis analysis = analyse(position);
        for (const Cell cell : position.grid()) {
            if (position.isFlagged(cell)) EXPECT_EQ(analysis.odds[cell], 1);
        }
        EXPECT_EQ(run.step().task == Task::Read, run.isTaskDone());
        if (run.isAtEnd()) EXPECT_EQ(run.step().task, Task::Read);
    });
}

TEST(Course, EveryMarkIsProvedByTheSolverAndByTheLetteredNumbersAlone) {
    forEachLessonStep([](const LessonRun& run) {
        const Position& position = run.game().position();
        const LessonStep& step = run.step();
        for (const Cell cell : step.cellsMarked("ABCD")) EXPECT_FALSE(position.isCovered(cell));
        for (const Cell cell : step.cellsMarked("~!+%")) EXPECT_TRUE(canOpen(position[cell]));
        if (run.game().openCount() == 0) {
            for (const Cell cell : step.cellsMarked("+")) EXPECT_EQ(run.game().layout()->numberAt(cell), 0);
            return;
        }
        const Analysis analysis = analyse(position);
        for (const Cell cell : step.cellsMarked("!")) EXPECT_EQ(analysis.odds[cell], 1);
        for (const Cell cell : step.cellsMarked("+")) EXPECT_EQ(analysis.odds[cell], 0);
        if (run.lesson().drills == Pattern::MineCount) return;

        std::vector<Cell> touched;
        for (const Cell number : step.cellsMarked("ABCD")) {
            for (const Cell cell : openableAround(position, number)) touched.push_back(cell);
        }
        EXPECT_THAT(step.cellsMarked("!+"), testing::IsSubsetOf(touched));
        for (const std::vector<Cell>& mines : waysToSatisfyLetters(run)) {
            EXPECT_THAT(step.cellsMarked("!"), testing::IsSubsetOf(mines));
            for (const Cell cell : step.cellsMarked("+")) EXPECT_EQ(std::ranges::count(mines, cell), 0);
        }
    });
}

TEST(Course, SentencesNameTheNumbersAndTheMarksThatAreOnTheBoard) {
    const std::regex claim("([A-D]) (?:is a|是) ([1-8])");
    const std::regex mark("the (?:([2-9]) )?(?:cell|mine)s? marked (.)");
    int claims = 0;
    int marks = 0;
    forEachLessonStep([&](const LessonRun& run) {
        const Position& position = run.game().position();
        for (const Language language : allLanguages()) {
            const Wording& words = Wording::in(language);
            const std::string text = words(lessonStepText(run.step(), position, MarkStyle::Characters, "H"));
            for (std::sregex_iterator found(text.begin(), text.end(), mark), end; found != end; ++found, ++marks) {
                const std::size_t count = found->str(1).empty() ? 1 : std::stoul(found->str(1));
                EXPECT_EQ(run.step().cellsMarked(found->str(2)).size(), count) << text;
            }
            for (std::sregex_iterator found(text.begin(), text.end(), claim), end; found != end; ++found, ++claims) {
                EXPECT_EQ(position.clueAt(run.step().cellsMarked(found->str(1)).at(0)), std::stoi(found->str(2)));
            }
        }
    });
    EXPECT_GT(claims, 60);
    EXPECT_GT(marks, 40);
}

TEST(Course, APatternIsShownWhereNothingMuchEasierWouldDo) {
    for (const Lesson& lesson : course()) {
        if (!lesson.drills || lesson.drills == Pattern::Guess) continue;
        const LessonRun run = runUpTo(lesson.name, lesson.steps.back().text);
        const Position& position = run.game().position();
        std::vector<Pattern> needed;
        for (const Cell cell : run.step().cellsMarked("+")) {
            needed.push_back(explainCell(position, cell).proof.value().pattern);
        }
        // These two are made of 1-2s, so the coach may give those names to their cells.
        if (lesson.drills == Pattern::OneTwoOne || lesson.drills == Pattern::OneTwoTwoOne) {
            EXPECT_THAT(needed, testing::Each(testing::Ge(Pattern::OneOne))) << lesson.name;
        } else {
            EXPECT_THAT(needed, testing::Contains(*lesson.drills)) << lesson.name;
        }
    }
}

TEST(Course, QuestionsHaveAsManyAnswersAsTheySayAndAWrongOne) {
    forEachLessonStep([](const LessonRun& run) {
        if (!run.step().isQuestion()) return;
        EXPECT_EQ(run.cellsToPlay().size(), 2U);
        EXPECT_GT(run.step().cellsMarked("~").size(), 2U);
    });
}

TEST(Course, ThePocketsAreTheSolversAndTheGuessIsTheSafest) {
    for (const TextKey step : {"lesson.pockets.walled"_text, "lesson.pockets.now"_text, "lesson.pockets.done"_text}) {
        const LessonRun run = runUpTo("pockets", step);
        const std::vector<Cell> marked = run.step().cellsMarked("~");
        EXPECT_EQ(pocketAt(run.game().position(), analyse(run.game().position()), marked.at(0)), marked);
    }
    const LessonRun run = runUpTo("guess", "lesson.guess.far"_text);
    const Analysis analysis = analyse(run.game().position());
    EXPECT_THAT(analysis.safe, testing::IsEmpty());
    EXPECT_DOUBLE_EQ(analysis.odds[run.step().cellsMarked("%").at(0)], lowestOdds(run.game().position(), analysis));
}

TEST(Course, TheWholeBoardIsBeginnerAndNeedsOnlyFlagsAndChords) {
    LessonRun run = runUpTo("whole-board", "lesson.whole_board.clear"_text);
    const Position& position = run.game().position();
    EXPECT_EQ(position.difficulty(), beginner);
    for (int round = 0; round < 30 && !run.isTaskDone(); ++round) {
        for (const Cell cell : position.grid()) {
            const auto covered = std::ranges::count_if(position.grid().neighboursOf(cell),
                                                       [&](Cell near) { return position.isCovered(near); });
            if (covered == position.clueAt(cell)) {
                for (const Cell mine : openableAround(position, cell)) EXPECT_FALSE(run.play({MoveKind::Mark, mine}));
            }
            if (!position.isCovered(cell)) (void)run.play({MoveKind::Chord, cell});
        }
    }
    EXPECT_EQ(run.game().status(), Status::Won);
}

TEST(Course, NoMoveAtAnyStepHitsAMineOrStrandsThePlayer) {
    forEachLessonStep([](const LessonRun& start) {
        for (const Cell cell : start.game().grid()) {
            for (const MoveKind kind : {MoveKind::Reveal, MoveKind::Chord, MoveKind::MarkWithQuestion}) {
                LessonRun run = start;
                if (run.play({kind, cell})) {
                    ASSERT_EQ(run.game().position(), start.game().position());
                    continue;
                }
                ASSERT_NE(run.game().status(), Status::Lost);
                ASSERT_NO_THROW((void)playTask(run));
            }
        }
    });
}

TEST(Course, ALessonsDrillAsksForItsPattern) {
    for (const Lesson& lesson : course()) {
        if (lesson.drills) EXPECT_EQ(questionOf(lessonDrill(*lesson.drills, Seed{1})).drill.pattern, lesson.drills);
    }
}

}  // namespace
}  // namespace minesweeper
