#include <gmock/gmock.h>

#include "engine/notation/share_code.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

/// A win of three 3BV, at 0, 2 and 10 seconds, with a wasted click at 1.
void winTheStrip(Player& player) {
    player.click({0, 0});
    player.wait(1s);
    player.click({0, 0});
    player.wait(1s);
    player.click({3, 0});
    player.wait(8s);
    player.click({4, 0});
    player.wait(1s);
    player.openDetails();
}

TEST(Race, ShowsTheGhostOnThePlayersClockAndThenWhereTheTimeWent) {
    Player player(launchOn({"..*..*"}));
    winTheStrip(player);
    player.choose("Race");
    player.wait(5s);
    EXPECT_THAT(player.words(), HasSubstr("Beat 10.00 s"));
    EXPECT_THAT(player.words(), HasSubstr("You|0%|Ghost|0%"));

    player.click({0, 0});
    player.wait(3s);
    EXPECT_THAT(player.words(), HasSubstr("You|50%|Ghost|75%"));
    EXPECT_FALSE(player.view().board.ghost || player.view().board.pointer);
    player.press("gg");
    EXPECT_EQ(player.view().board.ghost, (Cell{3, 0}));
    EXPECT_EQ(player.view().board.frame.cellAt(player.view().board.pointer.value()), (Cell{3, 0}));
    player.press("p");
    player.wait(1min);
    player.press("p");
    EXPECT_THAT(player.words(), HasSubstr("Ghost|75%"));

    player.click({3, 0});
    player.wait(1s);
    player.click({4, 0});
    player.wait(1s);
    EXPECT_THAT(player.words(), HasSubstr("You won by 6.00 s"));
    EXPECT_THAT(player.words(),
                HasSubstr("You were 6.00 s faster. You gained 7.0 s while the clock went from 3.0 to 4.0 s.|"));
    player.choose("Compare");
    EXPECT_THAT(player.words(), HasSubstr("3BV 2|3.00 s|+1.00 s|3BV 3|1.00 s|-7.00 s"));
    player.choose("3BV 3");
    EXPECT_EQ(player.view().header.seconds, 3s);
    player.press("\x1B\x1Br");
    EXPECT_THAT(player.words(), HasSubstr("You|0%"));
}

TEST(Race, ThatEndsOnAMineSaysHowItStood) {
    Player player(launchOn({"..*..*"}));
    winTheStrip(player);
    player.choose("Race");
    player.click({0, 0});
    player.wait(500ms);
    player.click({3, 0});
    player.click({2, 0});
    EXPECT_THAT(player.words(), HasSubstr("Until then you were 1.50 s ahead."));
}

TEST(Viewer, ShowsPathClicksOddsAndMarksAndTakesItsSpeedFromASlider) {
    Player player(launchOn({"..*..*"}));
    winTheStrip(player);
    player.choose("Watch");
    EXPECT_TRUE(player.view().board.tracks.path.empty());
    player.choose("Path");
    player.choose("Clicks");
    player.press("oh");
    EXPECT_THAT(player.words(), HasSubstr("You paused for 8.0 s here. The next move needed: Find a mine"));
    const BoardView board = player.view().board;
    EXPECT_EQ(cellUnder(board.tracks.path.back(), board.tracks.cellSize, board.frame.grid), (Cell{3, 0}));
    ASSERT_EQ(board.tracks.clicks.size(), 3U);
    EXPECT_FALSE(board.tracks.clicks[1].isUseful);
    EXPECT_TRUE(board.tracks.clicks[2].isUseful);
    EXPECT_EQ(board.percentAt({4, 0}), 0);

    const Page page = *player.view().page;
    for (const ItemPlace place : page.places()) {
        const Slider* const slider = page.at(place)->as<Slider>();
        if (slider == nullptr) continue;
        if (slider->label.empty()) {
            EXPECT_DOUBLE_EQ(slider->marks.at(0).from, 0.2);
        } else {
            player.send(UseItem{place, Slide{0.8}});
        }
    }
    player.press("k");
    player.wait(1s);
    EXPECT_EQ(player.view().header.seconds, 6s);
    EXPECT_THAT(player.words(), HasSubstr("Speed|4×"));
}

TEST(Viewer, MarksAMistake) {
    Player player(launchOn({"..*..*"}));
    player.click({0, 0});
    player.wait(3s);
    player.click({2, 0});
    player.wait(1s);
    player.openDetails();
    player.choose("Watch");
    player.press("h");
    EXPECT_THAT(player.words(), HasSubstr("The next move is a mistake"));
}

TEST(ShareCode, IsCopiedAndTypedAndAWrongOneSaysWhy) {
    Player player(launchOn({"..*..*"}));
    winTheStrip(player);
    player.choose("Code");
    player.choose("Copy the code");
    const std::string code = player.clipboard;
    EXPECT_THAT(player.words(), HasSubstr(code));

    player.send(Action::Restart);
    player.press("\x1B");
    player.choose("More");
    player.choose("Enter a code");
    player.press("hello\r");
    EXPECT_THAT(player.words(), HasSubstr("This is no share code"));
    player.send(Pasted{code.substr(0, code.size() - 1)});
    player.press("\r");
    EXPECT_THAT(player.words(), HasSubstr("digit"));
    player.send(Pasted{code.substr(0, 5) + " " + code.substr(5)});
    player.press("\r");
    EXPECT_EQ(*player.game().layout(), layoutFrom({"..*..*"}));
}

}  // namespace

}  // namespace minesweeper
