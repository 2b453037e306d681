#include "coach/proof/contradiction.hpp"

#include <gmock/gmock.h>

#include <set>

#include "coach/brute_force.hpp"
#include "coach/well_worded.hpp"
#include "support/every_layout.hpp"
#include "wording/contradiction_text.hpp"

namespace minesweeper {
namespace {

std::string contradictionSentence(std::string_view notation) {
    const Position position = positionFrom(notation);
    return inEnglish(contradictionStep(contradictionIn(position).value(), position, MarkStyle::Coordinates).text);
}

TEST(Contradiction, IsNamedInOneSentence) {
    EXPECT_EQ(contradictionSentence("2x1/1\n2?"),
              "This cannot be: the number at (0,0) is 2, but touches only 1 covered cell.");
    EXPECT_EQ(contradictionSentence("7x1/2\n?1?01?0"),
              "This cannot be: no arrangement of mines fits the numbers at (4,0) and (6,0) at once.");
    EXPECT_THAT(contradictionSentence("4x1/1\n1??1"), testing::HasSubstr("at least 2, and the board has only 1"));
    EXPECT_THAT(contradictionSentence("3x1/2\n?1?"), testing::HasSubstr("too few mines, only 1, and the board has 2"));
}

TEST(Contradiction, AgreesWithBruteForceAndHasNoSpareNumber) {
    Random random(Seed{1});
    std::set<Contradiction::Kind> seen;
    for (int trial = 0; trial < 1500 && !HasFailure(); ++trial) {
        Position position = smallPartlyOpenBoard(random).position;
        position.set(position.grid().cellAt(random.below(position.grid().cellCount())), openTile(random.below(4)));
        SCOPED_TRACE(toText(position));
        const std::optional<Contradiction> found = contradictionIn(position);
        ASSERT_EQ(found.has_value(), everyLayoutOf(position).empty());
        if (!found) continue;

        const bool usesTotal = found->kind == Contradiction::Kind::Total;
        EXPECT_EQ(usesTotal, canBeMet(position, {allNumbersOf(position)}));
        EXPECT_FALSE(canBeMet(position, {found->numbers, {}, usesTotal}));
        for (const Cell spare : found->numbers) {
            Premises fewer{found->numbers, {}, usesTotal};
            std::erase(fewer.numbers, spare);
            EXPECT_TRUE(canBeMet(position, fewer));
        }
        expectWellWorded({contradictionStep(*found, position, MarkStyle::Pictures)}, position);
        seen.insert(found->kind);
    }
    EXPECT_EQ(seen.size(), 3U);
}

}  // namespace
}  // namespace minesweeper
