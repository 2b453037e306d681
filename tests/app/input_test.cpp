#include <gmock/gmock.h>

#include "dealing/random_deal.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Cell 1,0 is a 1 whose mine is 0,0.
const Rows chordBoard{"*..*", "....", "*..*"};

TEST(Keys, MoveFromTheCentreAndStopAtTheEdge) {
    Player player(launchAt(beginner));
    EXPECT_EQ(player.app().cursor(), (Cell{4, 4}));
    player.press("wwwwwwd");
    player.send(KeyPress{Key::Right, Modifier::None, true});
    EXPECT_EQ(player.app().cursor(), (Cell{6, 0}));
    player.send(KeyPress{Key::F2});
    EXPECT_EQ(player.app().cursor(), (Cell{6, 0}));
}

TEST(Keys, AHeldFlagKeyFlagsOnce) {
    Player player(launchAt(beginner));
    player.press("j");
    player.send(KeyPress{keyFor('j'), Modifier::None, true});
    EXPECT_EQ(player.state(), "9 left");
    player.press("df");
    player.press("d;");
    EXPECT_EQ(player.state(), "7 left");
}

TEST(Keys, JumpToTheNextCoveredCellAndToWork) {
    Player player(launchOn({".*.....*."}));
    player.press("k");
    player.send(KeyPress{keyFor('d'), Modifier::Shift});
    EXPECT_EQ(player.app().cursor(), (Cell{7, 0}));
    player.press("j\t");
    EXPECT_EQ(player.app().cursor(), (Cell{2, 0}));
    player.press("\t");
    EXPECT_EQ(player.app().cursor(), (Cell{2, 0}));
}

TEST(FirstReveal, DealsTheSeedsBoardAndAFlagBeforeItGuards) {
    Player player(launchAt(expert, Seed{9}));
    player.press("jk");
    EXPECT_EQ(player.game().layout(), nullptr);
    player.press("dk");
    EXPECT_EQ(*player.game().layout(), dealRandom({.difficulty = expert, .start = {16, 8}, .seed = Seed{9}}));
    EXPECT_EQ(player.game().flagCount(), 1);
}

TEST(FirstReveal, NeverLosesOnADenseCustomBoardOrTheMenuSaysWhy) {
    Player player(launchAt(easy));
    for (const int mines : {0, 1, 16, 17, 24, 25, 99}) {
        for (const Cell start : {Cell{0, 0}, Cell{2, 0}, Cell{2, 2}}) {
            player.press("\x1B");
            player.choose("More");
            player.choose("Custom");
            player.press("5s5s" + std::to_string(mines) + "\r");
            if (mines < 1 || mines > 24) {
                EXPECT_THAT(player.words(), HasSubstr("must be from 1 to 24"));
            } else {
                player.click(start);
                EXPECT_EQ(player.game().position().difficulty(), (Difficulty{{5, 5}, mines}));
                EXPECT_FALSE(player.game().position().isCovered(start));
            }
            player.send(Action::Restart);
        }
    }
}

TEST(Chording, EveryGestureGivesTheSameBoardAndNoStrayFlag) {
    const std::vector<std::vector<MouseAction>> gestures{
        {MouseAction::LeftPress, MouseAction::LeftRelease},
        {MouseAction::ShiftLeftPress, MouseAction::LeftRelease},
        {MouseAction::MiddlePress, MouseAction::MiddleRelease},
        {MouseAction::LeftPress, MouseAction::RightPress, MouseAction::LeftRelease, MouseAction::RightRelease},
        {MouseAction::LeftPress, MouseAction::RightPress, MouseAction::RightRelease, MouseAction::LeftRelease},
        {MouseAction::RightPress, MouseAction::LeftPress, MouseAction::LeftRelease, MouseAction::RightRelease},
        {MouseAction::RightPress, MouseAction::LeftPress, MouseAction::RightRelease, MouseAction::LeftRelease},
        {MouseAction::Move}};
    for (const std::vector<MouseAction>& gesture : gestures) {
        Player player(launchOn(chordBoard));
        player.click({1, 0});
        player.rightClick({0, 0});
        for (const MouseAction action : gesture) player.mouse(action, {1, 0});
        if (gesture.size() == 1) player.press("k");
        EXPECT_THAT(player.rows(), ElementsAre("F11?", "222?", "????"));
    }
}

TEST(Chording, OnAPlainClickCanBeTurnedOff) {
    Player player(launchOn(chordBoard));
    player.press("\x1B");
    player.choose("Settings");
    player.choose("A click on a number");
    player.press("\x1B");
    player.click({1, 0});
    player.rightClick({0, 0});
    player.click({1, 0});
    EXPECT_EQ(player.game().openCount(), 1);
}

TEST(Chording, AFatalOneNamesTheWrongFlagAndShowsEveryKindOfCell) {
    Player player(launchOn(chordBoard));
    player.click({1, 0});
    player.rightClick({2, 0});
    player.rightClick({3, 2});
    player.click({1, 0});
    EXPECT_THAT(player.words(), HasSubstr("crossed-out flag was wrong"));
    const BoardView board = player.view().board;
    EXPECT_EQ(board.faceAt({0, 0}), Face::FatalMine);
    EXPECT_EQ(board.faceAt({2, 0}), Face::WrongFlag);
    EXPECT_EQ(board.faceAt({3, 0}), Face::Mine);
    EXPECT_EQ(board.faceAt({3, 2}), Face::Flag);
}

TEST(MouseAction, APressShowsWhatTheReleaseWouldOpen) {
    Player player(launchOn(chordBoard));
    player.mouse(MouseAction::LeftPress, {1, 0});
    EXPECT_EQ(player.view().board.faceAt({1, 0}), Face::Pressed);
    player.mouse(MouseAction::LeftRelease, {1, 0});
    player.mouse(MouseAction::MiddlePress, {1, 0});
    EXPECT_EQ(player.view().board.pressed.size(), 5);
}

TEST(MouseAction, TheCursorFollowsItOnlyIntoAnotherCell) {
    Player player(launchAt(beginner));
    player.mouse(MouseAction::Move, {1, 1});
    player.press("jd");
    player.mouse(MouseAction::Move, {1, 1});
    EXPECT_TRUE(player.game().position().isFlagged({1, 1}));
    EXPECT_EQ(player.app().cursor(), (Cell{2, 1}));
}

TEST(QuestionMarks, AreOffUntilTurnedOn) {
    Player player(launchAt(beginner));
    player.press("jj");
    EXPECT_EQ(player.view().board.faceAt({4, 4}), Face::Covered);
    player.press("\x1B");
    player.choose("Settings");
    player.choose("Question marks");
    player.press("\x1Bjj");
    EXPECT_EQ(player.view().board.faceAt({4, 4}), Face::Question);
}

TEST(NewGameKey, AsksForASecondPressOnlyInARunningGame) {
    Player player(launchOn(chordBoard));
    player.press("kn");
    EXPECT_THAT(player.words(), HasSubstr("Press N again"));
    player.press("dn");
    player.wait(10s);
    player.press("n");
    EXPECT_EQ(player.game().status(), Status::Playing);
    player.press("n");
    EXPECT_EQ(player.game().status(), Status::Ready);
}

TEST(Rebinding, LastsAndReportsAConflict) {
    Player player(launchAt(beginner));
    player.press("\x1B");
    player.choose("Settings");
    player.choose("Keys");
    player.choose("Flag");
    player.send(PadPress{PadButton::South});
    EXPECT_THAT(player.words(), HasSubstr("cannot be used"));
    player.press("k");
    EXPECT_THAT(player.words(), HasSubstr("K was the key for Open, which now has J"));
    player.choose("Hint");
    player.press("f");
    EXPECT_THAT(player.words(), HasSubstr("F was a spare key for Flag, which still has K"));
    player.start();
    player.press("k");
    EXPECT_EQ(player.state(), "9 left");
    player.send(Action::Help);
    EXPECT_THAT(player.words(), HasSubstr("J, Space"));
}

TEST(Viewport, EveryPixelOfTheBoardBelongsToItsCell) {
    const Player player(launchAt(expert));
    const Frame frame = player.view().board.frame;
    for (int x = -2; x < 30 * frame.cellSize + 2; ++x) {
        const bool isOn = x >= 0 && x < 30 * frame.cellSize;
        ASSERT_EQ(frame.cellAt({frame.origin.x + x, frame.origin.y}), (isOn ? Cell{x / frame.cellSize, 0} : offBoard));
    }
}

TEST(Viewport, OnlyKeysScrollToTheCursor) {
    Player player(launchAt({{200, 200}, 10}));
    const Frame before = player.view().board.frame;
    player.mouse(MouseAction::Move, before.lastVisible());
    player.press("j");
    EXPECT_EQ(player.view().board.frame.origin, before.origin);
    player.press(std::string(100, 'd'));
    EXPECT_EQ(player.view().board.frame.lastVisible().column, 199);
}

TEST(Viewport, PansByKeysWheelAndDragWithoutAMove) {
    Player player(launchAt({{200, 200}, 10}));
    const auto origin = [&] { return player.view().board.frame.origin; };
    const RoomPoint first = origin();
    player.send(Scroll{{0, 3}});
    player.send(KeyPress{Key::Left, Modifier::Control});
    EXPECT_EQ(origin(), (RoomPoint{first.x + 250, first.y - 60}));
    player.send(PointerInput{MouseAction::LeftPress, {400, 300}});
    player.send(PointerInput{MouseAction::Move, {150, 360}});
    player.send(PointerInput{MouseAction::LeftRelease, {150, 360}});
    EXPECT_EQ(origin(), first);
    EXPECT_EQ(player.game().status(), Status::Ready);
}

TEST(Viewport, ZoomKeepsTheCellUnderThePointerAndFitShowsTheWholeBoard) {
    Player player(launchAt({{80, 45}, 10}));
    const Frame before = player.view().board.frame;
    player.send(Zoom{3, {110, 90}});
    EXPECT_GT(player.view().board.frame.cellSize, before.cellSize);
    EXPECT_EQ(player.view().board.frame.cellAt({110, 90}), before.cellAt({110, 90}));
    player.press("0");
    EXPECT_FALSE(before.showsAll());
    EXPECT_TRUE(player.view().board.frame.showsAll());
}

}  // namespace
}  // namespace minesweeper
