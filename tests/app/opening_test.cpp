#include <gmock/gmock.h>

#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

TEST(Opening, APositionWithoutATotalAsksForIt) {
    Player player(launchAt(easy));
    player.send(Pasted{"###\n121"});
    EXPECT_THAT(player.words(), HasSubstr("How many mines does this board have in all?"));
    EXPECT_THAT(player.view().board.highlights, testing::IsEmpty());
    player.press("2\r");
    player.press("u");
    EXPECT_EQ(*player.view().board.position, positionFrom("3x2/2\n???\n121"));
    EXPECT_THAT(player.view().board.highlights, testing::Not(testing::IsEmpty()));
}

TEST(Opening, APositionIsNotAnalysedIfNoTotalIsGiven) {
    Player player(launchAt(easy));
    player.send(Pasted{"###\n121"});
    player.choose("Back");
    EXPECT_NE(player.view().header.kind, "Analyse");
}

}  // namespace
}  // namespace minesweeper
