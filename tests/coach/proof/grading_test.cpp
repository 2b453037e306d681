#include "coach/proof/grading.hpp"

#include <gmock/gmock.h>

#include "dealing/deal.hpp"
#include "support/boards.hpp"
#include "wording/grade_text.hpp"

namespace minesweeper {
namespace {

TEST(Grading, NamesAHardestStepThatFitsTheGrade) {
    const std::vector<std::pair<Grade, std::vector<Pattern>>> cases{
        {Grade::Patterns, {Pattern::OneOne, Pattern::OneTwo, Pattern::TwoNumbers}},
        {Grade::Chains, {Pattern::Arrangements}},
        {Grade::Counting, {Pattern::MineCount}}};
    for (const auto& [grade, patterns] : cases) {
        for (std::uint64_t seed = 0; seed < 15; ++seed) {
            const DealRequest request{intermediate, Rules::NoGuess, FirstClick::Opening, {8, 8}, Seed{seed}, grade};
            const Layout layout = deal(request).value();
            const Grading grading = gradingOf(layout, request.start).value();
            const Proof& proof = grading.hardest.value().proof;
            EXPECT_EQ(grading.grade, grade);
            EXPECT_THAT(patterns, testing::Contains(proof.pattern));
            EXPECT_EQ(layout.isMine(proof.cell), proof.is == CellContent::Mine);
        }
    }
}

TEST(Grading, IsToldInASentence) {
    EXPECT_EQ(inEnglish(gradingSentence(gradingOf(layoutFrom({"..*."}), {0, 0}))),
              "Grade: Basic. Hardest step: One number.");
    EXPECT_EQ(inEnglish(gradingSentence(gradingOf(layoutFrom({"*.*", "...", "..."}), {1, 2}))),
              "Grade: Patterns. Hardest step: 1-2.");
    EXPECT_THAT(inEnglish(gradingSentence(gradingOf(layoutFrom({"*.", ".."}), {1, 1}))),
                testing::HasSubstr("No grade"));
}

}  // namespace
}  // namespace minesweeper
