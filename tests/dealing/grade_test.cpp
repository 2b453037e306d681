#include <gmock/gmock.h>

#include <map>
#include <set>

#include "dealing/deal.hpp"
#include "dealing/layout_solver.hpp"
#include "dealing/plain_player.hpp"
#include "dealing/random_deal.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

std::optional<Grade> gradeByPlainPlayer(const Layout& layout, Cell start) {
    for (const Named<Grade>& grade : gradeNames) {
        if (plainPlayerWins(layout, start, grade.value)) return grade.value;
    }
    return std::nullopt;
}

DealRequest graded(Difficulty difficulty, std::optional<Grade> grade, std::uint64_t seed) {
    return {difficulty, Rules::NoGuess, FirstClick::Opening, difficulty.grid.centre(), Seed{seed}, grade};
}

TEST(Grades, AreTheWeakestWithWhichAPlainPlayerWins) {
    std::map<std::optional<Grade>, int> counts;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const DealRequest request = graded({{7, 6}, 6 + static_cast<int>(seed % 4)}, std::nullopt, seed);
        const Layout layout = dealRandom(request);
        const std::optional<Grade> grade = gradeOf(layout, request.start);
        ASSERT_EQ(grade, gradeByPlainPlayer(layout, request.start)) << toText(Board{layout, request.start});
        ++counts[grade];
    }
    EXPECT_EQ(counts.size(), 5);  // No grade, and each but evil, which no board this small has by chance.
}

TEST(Grades, AreNoneFromAMine) { EXPECT_EQ(gradeOf(layoutFrom({"*.."}), {0, 0}), std::nullopt); }

TEST(Grades, CanAllBeDealtOnTheSixDifficulties) {
    for (const Named<Difficulty>& preset : presets) {
        // Evil boards, which need room, have tests of their own.
        for (const Named<Grade>& grade : std::span(gradeNames).first(4)) {
            SCOPED_TRACE(std::string(preset.name) + " " + std::string(grade.name));
            DealRequest request = graded(preset.value, grade.value, 1);
            EXPECT_EQ(gradeByPlainPlayer(deal(request).value(), request.start), grade.value);
            request.start = {0, 0};
            request.firstClick = FirstClick::Safe;
            EXPECT_EQ(gradeOf(deal(request).value(), request.start), grade.value);
        }
    }
}

TEST(Grades, CanBeDealtByRepair) {
    for (const Named<Grade>& grade : gradeNames) {
        const DealRequest request = graded({{30, 16}, 130}, grade.value, 1);
        EXPECT_EQ(gradeOf(deal(request).value(), request.start), grade.value);
    }
}

TEST(Grades, GiveNothingWhereNoBoardHasThatGrade) { EXPECT_FALSE(deal(graded({{4, 1}, 1}, Grade::Chains, 1))); }

TEST(Grades, OfRepairedBoardsGoUpToCounting) {
    std::set<Grade> seen;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const DealRequest request = graded({{30, 16}, 130}, std::nullopt, seed);
        seen.insert(gradeOf(deal(request).value(), request.start).value());
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({Grade::Patterns, Grade::Chains, Grade::Counting}));
}

}  // namespace
}  // namespace minesweeper
