#include <gmock/gmock.h>

#include "coach/course/course.hpp"
#include "coach/practice/question.hpp"
#include "solver/guess/guess.hpp"
#include "store/tables/drills.hpp"
#include "store/tables/settings.hpp"
#include "support/coached.hpp"
#include "support/lessons.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void openLesson(Player& player, std::string_view title) {
    player.choose("Learn");
    player.choose(title);
}

void openLearnAfterRestart(Player& player) {
    player.start();
    if (!player.view().page) player.press("\x1B");
    player.choose("Learn");
}

void readToTheDrills(Player& player) {
    while (placeOf(*player.view().page, "Go on")) player.press("\r");
    player.choose("Try it");
}

void answerRightly(Player& player) {
    const Analysis analysis = analyse(*player.view().board.position);
    for (const Cell cell : markedAs(player, HighlightKind::Shared)) {
        if (analysis.odds[cell] > 0) continue;
        player.click(cell);
        return;
    }
    FAIL() << "no marked cell is safe";
}

void writeBeforeRestart(Player& player, const std::function<void(Database&)>& change) {
    player.quit();
    Store store(DataFolder(player.dataFolder()), [] {});
    store.write("change", change);
    store.close();
}

TEST(Learning, TheWholeCourseIsMasteredByMouseWithTheBrightButtonAndStaysSo) {
    Player player;
    player.choose("Learn");
    player.choose("Next");
    for (const Lesson& lesson : course()) {
        for (LessonRun run(lesson); !run.isAtEnd(); run.goOn()) {
            if (run.step().task == Task::Read) player.choose("Go on");
            for (const Move move : playTask(run)) {
                if (isMark(move.kind)) player.rightClick(move.cell);
                if (!isMark(move.kind)) player.click(move.cell);
            }
        }
        for (int answer = 0; lesson.drills && answer < answersToMaster; ++answer) {
            player.press("\r");
            const Position position = *player.view().board.position;
            if (lesson.drills == Pattern::Guess) player.click(bestCell(position, analyse(position)).value());
            if (lesson.drills != Pattern::Guess) answerRightly(player);
        }
        ASSERT_EQ(player.view().header.game, inEnglish(lesson.title));
        ASSERT_EQ(player.view().page->title, "Mastered");
        player.press("\r");
    }
    EXPECT_EQ(player.view().page->title, "Puzzles");
    openLearnAfterRestart(player);
    EXPECT_EQ(player.view().page->aside, "18 of 18 mastered");
}

TEST(Learning, TheFirstLessonIsPlayedByPad) {
    Player player;
    openLesson(player, "Opening cells");
    using enum PadButton;
    for (const PadButton button :
         {South, Up, Left, Left, South, South, South, Down, Down, Right, Right, Right, Right, South}) {
        player.send(PadPress{button});
    }
    EXPECT_EQ(player.view().page->title, "Mastered");
    player.send(PadPress{East});
    EXPECT_THAT(player.words(), HasSubstr("Next: Numbers"));
}

TEST(Learning, NamesThePlayersOwnKeysAndClicks) {
    Player player;
    writeBeforeRestart(player, [](Database& database) {
        saveSetting(database, "keys", "reveal=x flag=c");
        saveSetting(database, "chord-on-click", "0");
    });
    player.start();
    openLesson(player, "Many at once");
    EXPECT_THAT(player.words(), HasSubstr("Middle-click number A itself, or move onto it and press X."));
    player.press("ax");
    EXPECT_THAT(player.words(), HasSubstr("move there and press C."));
}

TEST(Learning, AWrongAnswerIsStoppedAndExplainedAndMastersNothing) {
    Player player;
    openLesson(player, "Numbers");
    player.press("\r\r");
    player.click({4, 2});
    const Position asked = *player.view().board.position;
    player.click({1, 2});
    EXPECT_THAT(player.footer(), HasSubstr("That is a mine"));
    EXPECT_EQ(*player.view().board.position, asked);
    player.click({0, 2});
    player.click({1, 3});
    EXPECT_THAT(player.words(), HasSubstr("once more with no slip"));
    EXPECT_THAT(player.app().settings().mastered, IsEmpty());
}

TEST(Learning, BackRestoresTheBoardOfTheStepBefore) {
    Player player;
    openLesson(player, "Flags");
    const Position first = *player.view().board.position;
    player.rightClick({1, 2});
    EXPECT_NE(*player.view().board.position, first);
    player.choose("Previous");
    EXPECT_EQ(*player.view().board.position, first);
}

TEST(Learning, TheFirstReleasesLessonsCarryOverAndUnknownOnesAreKept) {
    Player player;
    player.quit();
    const std::filesystem::path file = DataFolder(player.dataFolder()).databaseFile();
    for (const char* const ending : {"", "-wal", "-shm"})
        std::filesystem::remove(std::filesystem::path(file) += ending);
    std::filesystem::copy_file(projectFolder() / "tests/store/released/version-2/minesweeper.db", file);
    Database(file, Database::Access::Write)
        .runScript(
            "DELETE FROM games; DELETE FROM drills; DELETE FROM settings;"
            " INSERT INTO settings VALUES ('lessons-done', '7'), ('lessons-mastered', 'of-a-later-release')");
    openLearnAfterRestart(player);
    EXPECT_EQ(player.view().page->aside, "3 of 18 mastered");
    player.choose("Next: One and two");
    readToTheDrills(player);
    answerRightly(player);
    player.choose("Next");
    answerRightly(player);
    player.start();
    EXPECT_EQ(player.app().settings().mastered,
              (Mastery{"one-number", "mine-first", "1-1", "1-2", "of-a-later-release"}));
}

TEST(Learning, AShownSolutionIsAMissThatTheSectionCountsAtOnce) {
    Player player;
    openLesson(player, "Two ones");
    readToTheDrills(player);
    player.press("h");
    player.choose("Next");
    EXPECT_THAT(player.words() + player.view().page->title, HasSubstr("Question 1 of 2"));
    player.press("\x1B");
    EXPECT_THAT(player.words(), HasSubstr("Worth another look: “1-1”."));
}

TEST(Learning, TheLessonForALossLeadsBackToTheLostBoard) {
    Player player(gameWithSafeCells());
    player.press("k");
    player.lose();
    player.choose("Teach me");
    EXPECT_EQ(player.view().header.kind, "Lesson");
    player.press("\x1B");
    EXPECT_EQ(player.view().page->title, "You hit a mine");
}

TEST(Learning, LeadsToAnEmptyBoardToAnalyse) {
    Player player;
    player.choose("Learn");
    player.choose("Analyse");
    EXPECT_EQ(*player.view().board.position, Position(beginner));
}

void practiseStored(Player& player, std::string_view position, Cell played) {
    const Drill drill{.position = positionFrom(position), .played = played};
    writeBeforeRestart(player, [drill, now = player.date](Database& database) { addDrill(database, drill, now); });
    openLearnAfterRestart(player);
    player.choose("Practice");
}

TEST(Practice, TakesAFlagOnTheMineThatWasHitAndNoSafeCellFarAway) {
    Player player;
    practiseStored(player, "9x2/2\n?1000001?\n11000001?\n", {0, 0});
    EXPECT_EQ(markedAs(player, HighlightKind::Played), (std::vector<Cell>{{0, 0}}));
    player.click({8, 0});
    EXPECT_THAT(player.footer(), HasSubstr("about other cells"));
    player.press(keysBetween({8, 0}, {0, 0}) + "j");
    EXPECT_EQ(player.view().page->title, "Right");
    openLearnAfterRestart(player);
    player.choose("Practice");
    EXPECT_THAT(markedAs(player, HighlightKind::Played), IsEmpty()) << "it is put off";
}

TEST(Practice, APoorGuessIsPassedByABetterOneAndFiledAsAGuess) {
    for (const auto& [cell, title] : {std::pair(Cell{5, 3}, "Right"), std::pair(Cell{0, 1}, "Not this time")}) {
        Player player;
        practiseStored(player, "6x4/5\n2?????\n??????\n??????\n??????\n", {1, 1});
        player.click(cell);
        EXPECT_EQ(player.view().page->title, title);
        player.press("\x1B");
        EXPECT_THAT(player.words(), HasSubstr("Worth another look: “Best guess”"));
    }
}

TEST(Practice, PassesOverADrillThatCannotBeAsked) {
    Player player;
    practiseStored(player, "3x1/1\n?2?\n", {0, 0});
    answerRightly(player);
    EXPECT_EQ(player.view().page->title, "Right");
}

TEST(Practice, ServesAMistakeShowsTheProofAfterAMissAndBringsItBack) {
    Player player(gameWithSafeCells());
    player.press("k");
    const Position position = player.game().position();
    const Cell mine = anUnprovedMine(player);
    player.click(mine);
    const auto startPractice = [&] {
        player.start();
        player.press("\x1B");
        player.choose("Learn");
        player.choose("Practice");
    };
    startPractice();
    EXPECT_EQ(*player.view().board.position, position);
    EXPECT_EQ(markedAs(player, HighlightKind::Played), std::vector{mine});
    player.click(mine);
    EXPECT_EQ(player.view().page->tone, Tone::Bad);
    EXPECT_EQ(markedAs(player, HighlightKind::Missed), std::vector{mine});
    EXPECT_THAT(player.words(),
                testing::AllOf(testing::ContainsRegex("chance of a mine was ..?%"), HasSubstr("Right so far|0 of 1")));
    player.choose("Show the proof");
    EXPECT_THAT(markedAs(player, HighlightKind::Proof), Not(IsEmpty()));
    EXPECT_NE(player.view().page->tone, Tone::Good);
    startPractice();
    EXPECT_NE(*player.view().board.position, position);
    player.date += 6min;
    startPractice();
    EXPECT_EQ(*player.view().board.position, position);
    player.press("\x1B");
    EXPECT_THAT(player.words(), HasSubstr("Worth another look"));
    Database database = DataFolder(player.dataFolder()).openToRead().value();
    EXPECT_EQ(missedPatterns(database).at(0).misses, 2);
}

TEST(Practice, TakesTheMineThatThe12PatternFinds) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Question question = questionOf(lessonDrill(Pattern::OneTwo, Seed{seed}));
        const ProofStep step = std::get<Explanation>(question.solution).proof.value().steps.back();
        ASSERT_GT(step.mines.size(), 0);
        for (const Cell mine : step.mines)
            EXPECT_EQ(judgeAnswer(question, {MoveKind::Mark, mine}), Answer::Right) << seed;
    }
}

TEST(Practice, KeepsTheMistakeOfAGameThatWasLeftAtOnce) {
    for (const Command& leave : {Command(Action::Restart), Command(Quit{})}) {
        Player player(gameWithSafeCells());
        player.press("k");
        const Position position = player.game().position();
        player.press(keysBetween(player.app().cursor(), anUnprovedMine(player)));
        player.app().handle(Action::Reveal, player.app().now());
        player.app().handle(leave, player.app().now());
        player.start();
        player.press("\x1B");
        player.choose("Learn");
        player.choose("Practice");
        EXPECT_EQ(*player.view().board.position, position);
    }
}

}  // namespace
}  // namespace minesweeper
