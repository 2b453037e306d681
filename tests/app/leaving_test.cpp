#include <gmock/gmock.h>

#include "coach/practice/daily.hpp"
#include "engine/bbbv.hpp"
#include "engine/notation/share_code.hpp"
#include "replay/standing.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Opens a first cell and lets five seconds pass.
void beginAndWait(Player& player) {
    player.click(player.game().grid().centre());
    player.wait(5s);
}

void goToHistory(Player& player) {
    player.press("\x1B");
    player.choose("Progress");
    player.choose("History");
}

void pressNoticeButton(Player& player, std::string_view label) {
    const std::vector<NoticeLine> lines = player.view().notices;
    const auto found = std::ranges::find(lines, label, &NoticeLine::button);
    ASSERT_NE(found, lines.end()) << player.footer();
    player.send(UseNotice{static_cast<int>(found - lines.begin())});
}

const Board otherBoard{layoutFrom({"..*..*"}), Cell{0, 0}};

using Deed = std::function<void(Player&)>;

const std::map<std::string, Deed> waysToLeave{
    {"F2", [](Player& player) { player.send(Action::Restart); }},
    {"F2 thrice",
     [](Player& player) {
         for (int time = 0; time < 3; ++time) player.send(Action::Restart);
     }},
    {"N", [](Player& player) { player.press("nn"); }},
    {"a digit",
     [](Player& player) {
         player.press(
             "\x1B"
             "4");
     }},
    {"a flag", [](Player& player) { player.start(launchAt(beginner)); }},
    {"a link", [](Player& player) { player.start({.shareCode = toShareCode(dailyBoard(std::chrono::sys_days()))}); }},
    {"a pasted board", [](Player& player) { player.send(Pasted{toText(otherBoard)}); }},
    {"the daily",
     [](Player& player) {
         player.press("\x1B");
         player.choose("Daily");
         player.choose("Play");
     }},
};

const std::map<std::string, Deed> waysBack{
    {"Undo", [](Player& player) { player.press("u"); }},
    {"the notice", [](Player& player) { pressNoticeButton(player, "Resume"); }},
    {"History",
     [](Player& player) {
         goToHistory(player);
         player.choose("Resume");
     }},
};

TEST(LeftGame, ComesBackWithItsClockHoweverItWasLeft) {
    for (const auto& [left, leave] : waysToLeave) {
        for (const auto& [back, goBack] : waysBack) {
            SCOPED_TRACE(testing::Message() << left << ", then " << back);
            Player player(launchAt(intermediate));
            beginAndWait(player);
            const Rows rows = player.rows();
            leave(player);
            ASSERT_NE(player.rows(), rows);
            player.wait(1s);
            goBack(player);
            ASSERT_EQ(player.state(), "paused");
            EXPECT_EQ(player.rows(), rows);
            EXPECT_EQ(player.app().inPlay().clockTime(), 5s);
            EXPECT_EQ(standingOf(player.app().inPlay().session().row()), Standing::Counts);
        }
    }
}

TEST(LeftGame, ComesBackByUndoAfterAQuitAndCanSetARecord) {
    Player player(launchAt(beginner));
    beginAndWait(player);
    player.send(Action::Restart);
    player.start();
    player.press("u\r");
    player.win(2s);
    EXPECT_THAT(player.words(), HasSubstr("7.00 s"));
    EXPECT_TRUE(player.app().inPlay().session().isNewBest());
}

TEST(LeftGame, UndoTakesBackAMoveOnceTheNewBoardHasOne) {
    Player player(launchAt(intermediate));
    beginAndWait(player);
    player.send(Action::Restart);
    const GameKey key = player.app().inPlay().session().row().key;
    beginAndWait(player);
    player.rightClick(player.game().layout()->mines().front());
    player.press("uu");
    EXPECT_EQ(player.app().inPlay().session().row().key, key);
    EXPECT_EQ(player.game().flagCount(), 0);
}

TEST(LeftGame, GoesOnAsAKnownBoardOnceItsMinesCouldBeSeen) {
    for (const std::vector<std::string>& way : std::vector<std::vector<std::string>>{
             {"Watch"}, {"Review"}, {"Save as"}, {"Details", "Watch"}, {"Details", "Code"}, {"Details"}}) {
        SCOPED_TRACE(way.back());
        Player player(launchAt(intermediate));
        beginAndWait(player);
        player.send(Action::Restart);
        goToHistory(player);
        for (const std::string& label : way) player.choose(label);
        player.send(Action::Restart);
        player.press("u");
        ASSERT_EQ(player.state(), "paused");
        EXPECT_EQ(standingOf(player.app().inPlay().session().row()),
                  way.back() == "Details" ? Standing::Counts : Standing::KnownBoard);
    }
}

TEST(LeftGame, SetsNoRecordOnceItsPositionWasAnalysed) {
    for (const bool quitsFirst : {false, true}) {
        Player player(launchAt(intermediate));
        beginAndWait(player);
        const std::string position = toText(player.game().position());
        player.send(Action::Restart);
        if (quitsFirst) player.start();
        player.send(Pasted{position});
        if (!quitsFirst) player.send(Pasted{"3x1/1\n1??\n"});
        player.press("\x1Bu");
        ASSERT_EQ(player.state(), "paused");
        EXPECT_FALSE(countsAsGame(standingOf(player.app().inPlay().session().row())));
    }
}

TEST(LeftGame, DoesNotTellIts3bv) {
    Player player(launchAt(expert));
    beginAndWait(player);
    const std::string bbbv = std::to_string(metricsOf(*player.game().layout()).bbbv);
    player.send(Action::Restart);
    goToHistory(player);
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("1/?"), Not(HasSubstr(bbbv))));
    player.choose("Details");
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("after 5.00 s"), Not(HasSubstr(bbbv))));
}

TEST(OpenedBoard, SurvivesAQuitUntilItIsPlayedOrReplaced) {
    Player player({.document = otherBoard});
    player.start();
    player.start();
    ASSERT_NE(player.game().layout(), nullptr);
    EXPECT_EQ(*player.game().layout(), otherBoard.layout);
    EXPECT_EQ(player.view().board.start, otherBoard.start);
    player.send(Action::Restart);
    player.start();
    EXPECT_EQ(player.game().layout(), nullptr);
}

TEST(Race, SurvivesAQuitBeforeAndAfterItsFirstMove) {
    Player player({.document = otherBoard});
    player.win(4s);
    player.openDetails();
    player.choose("Race");
    player.start();
    EXPECT_THAT(player.words(), HasSubstr("Beat 4.00 s"));
    player.click({0, 0});
    player.wait(1s);
    player.start();
    player.press("\r");
    EXPECT_THAT(player.words(), HasSubstr("You|50%"));
    player.win(1s);
    EXPECT_THAT(player.words(), HasSubstr("You were 2.00 s faster."));
}

TEST(Race, AfterAnUndoneMineGivesTheResultOfTheFinishedBoard) {
    Player player({.document = otherBoard});
    player.win(4s);
    player.openDetails();
    player.choose("Race");
    player.click({0, 0});
    player.lose();
    EXPECT_THAT(player.words(), HasSubstr("You hit a mine"));
    player.press("u");
    player.win(1s);
    EXPECT_THAT(player.words(), Not(HasSubstr("You hit a mine")));
    EXPECT_THAT(player.words(), HasSubstr("You were 3.00 s faster."));
    EXPECT_THAT(player.words(), HasSubstr("You|1.00 s"));
}

TEST(Analyse, KeepsItsPositionAcrossAQuitAndUndoBringsBackWhatAPasteReplaced) {
    Player player(launchAt(beginner));
    const auto shown = [&] { return *player.view().board.position; };
    player.send(Pasted{"5x3/2\nF??10\n???10\n???10\n"});
    player.press("8");
    const Position typed = shown();
    player.send(Pasted{"3x1/1\n1??\n"});
    EXPECT_EQ(shown().grid().width, 3);
    player.press("u");
    EXPECT_EQ(shown(), typed);

    player.start();
    EXPECT_EQ(shown(), typed);
    player.press("\x1B");
    player.start();
    EXPECT_NE(player.view().board.game, nullptr);
    player.press("\x1B");
    player.choose("Learn");
    player.choose("Analyse");
    EXPECT_EQ(shown(), typed);
}

TEST(Deleting, IsUndoneFromItsNoticeOrByTheUndoKey) {
    for (const bool byKey : {false, true}) {
        Player player(launchAt(beginner));
        player.win(3s);
        player.send(Action::Restart);
        player.lose();
        goToHistory(player);
        const std::string listed = wordsOf(*player.view().page);
        player.choose("Delete");
        player.choose("Delete all");
        EXPECT_THAT(player.words(), HasSubstr("0 games"));
        byKey ? player.press("u") : pressNoticeButton(player, "Undo");
        EXPECT_EQ(wordsOf(*player.view().page), listed);
    }
}

TEST(AskingByClick, NeverOpensACellUntilItIsEnded) {
    const std::map<std::string, Deed> waysOut{{"Done", [](Player& player) { pressNoticeButton(player, "Done"); }},
                                              {"Esc", [](Player& player) { player.press("\x1B"); }},
                                              {"a pause", [](Player& player) { player.press("pp"); }}};
    for (const auto& [name, end] : waysOut) {
        SCOPED_TRACE(name);
        Player player(launchAt(beginner, Seed{7}));
        player.click({4, 4});
        player.press("hh");
        player.choose("Ask");
        const Rows rows = player.rows();
        for (const Cell cell : beginner.grid) {
            const int clicks = player.game().layout()->isMine(cell) ? 6 : 1;
            for (int click = 0; click < clicks; ++click) player.click(cell);
            player.wait(1min);
            ASSERT_EQ(player.rows(), rows);
        }
        end(player);
        player.lose();
        EXPECT_EQ(player.state(), "lost");
    }
}

TEST(Confirming, LapsesWithTimeAMoveOrAnotherScreen) {
    const std::vector<Deed> interruptions{[](Player& player) { player.wait(5s); },
                                          [](Player& player) { player.press("d"); },
                                          [](Player& player) {
                                              player.rightClick({0, 0});
                                          },
                                          [](Player& player) { player.press("pp"); }};
    for (const Deed& interrupt : interruptions) {
        Player player(launchAt(expert));
        beginAndWait(player);
        player.press("h");
        interrupt(player);
        player.press("h");
        EXPECT_FALSE(player.app().inPlay().session().row().assisted);
        player.press("h");
        EXPECT_TRUE(player.app().inPlay().session().row().assisted);
    }
}

}  // namespace
}  // namespace minesweeper
