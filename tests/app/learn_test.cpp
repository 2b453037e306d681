#include <gmock/gmock.h>

#include "support/coached.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Practice, TeachesANewcomerTheEasiestPatternFirst) {
    Player player;
    player.choose("Learn");
    player.choose("Practice");
    for (const std::string lesson : {"One number", "One number", "Mine first", "Mine first", "1-1"}) {
        EXPECT_THAT(player.words(), HasSubstr("Lesson: " + lesson));
        player.click(analyse(*player.view().board.position).safe.back());
        EXPECT_EQ(player.view().page->title, "Right");
        player.press("\r");
    }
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
    EXPECT_THAT(player.words(), testing::ContainsRegex("You miss most: .* \\(1\\)"));
    player.click(mine);
    EXPECT_THAT(markedAs(player, HighlightKind::Proof), Not(IsEmpty()));
    startPractice();
    EXPECT_NE(*player.view().board.position, position);
    player.date += 6min;
    startPractice();
    EXPECT_EQ(*player.view().board.position, position);
    EXPECT_THAT(player.words(), HasSubstr("(2)"));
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
