#include "store/tables/drills.hpp"

#include <gmock/gmock.h>

#include "coach/practice/question.hpp"
#include "store/tables/schema.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

class StoredDrills : public testing::Test {
protected:
    StoredDrills() { upgradeSchema(database); }

    /// As the first release wrote it: under the pattern of the easiest safe cell anywhere.
    void insertOld(std::string_view position, int played) {
        database.run(
            "INSERT INTO drills (position, pattern, played, misses, streak, due) "
            "VALUES (?, 'one-number', ?, 1, 0, 0)",
            position, played);
    }

    TemporaryFolder folder;
    Database database{folder.path() / "drills.db", Database::Access::Write};
};

TEST_F(StoredDrills, OfTheFirstReleaseAskAboutTheMistakeAndAreFiledAnew) {
    insertOld("10x2/3\n??????????\n121??????0\n", 0);
    const Question question = questionOf(dueDrill(database, Date{}).value().drill);
    EXPECT_EQ(judgeAnswer(question, {MoveKind::Mark, {0, 0}}), Answer::Right);

    answerDrill(database, question.drill, repetitionAfter(0, Answer::Wrong), Date{});
    const std::vector<PatternMisses> missed = missedPatterns(database);
    ASSERT_EQ(missed.size(), 1U);
    EXPECT_EQ(missed.front().pattern, Pattern::OneTwo);
    EXPECT_EQ(missed.front().misses, 2);
}

TEST_F(StoredDrills, WithAPlayedCellOffTheBoardArePassedOver) {
    insertOld("3x2/1\n???\n11?\n", 6);
    insertOld("3x2/2\n???\n121\n", 2);
    EXPECT_EQ(dueDrill(database, Date{}).value().drill.played, (Cell{2, 0}));
}

}  // namespace
}  // namespace minesweeper
