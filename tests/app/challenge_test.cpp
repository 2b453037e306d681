#include <gmock/gmock.h>

#include "store/tables/history.hpp"
#include "support/player.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

void winSlowly(Player& player, std::chrono::milliseconds each) {
    if (!player.game().layout()) player.press("k");
    for (const Cell cell : player.game().grid()) {
        if (!player.game().position().isCovered(cell) || player.game().layout()->isMine(cell)) continue;
        player.wait(each);
        player.click(cell);
    }
    player.wait(1s);
}

std::string challengeFrom(Player& sender) {
    sender.app().overrideSettings([](Settings& settings) {
        settings.playerName = "%s <b>Ann";
        settings.siteAddress = "example.org/mines";
    });
    winSlowly(sender, 2s);
    sender.choose("Challenge a friend");
    return sender.clipboard;
}

std::vector<GameRow> rowsOf(Player& player) {
    player.app().finishWriting();
    Database database = DataFolder(player.dataFolder()).openToRead().value();
    std::vector<GameRow> games;
    for (Statement rows = queryPastGames(database); rows.next();) games.push_back(readGameRow(rows));
    return games;
}

TEST(Challenges, GoToAFriendAndComeBack) {
    Player sender(launchAt(beginner));
    const std::string message = challengeFrom(sender);
    EXPECT_THAT(message, HasSubstr("Can you beat that?\nhttps://example.org/mines/#c=MSC1"));
    const std::string time = inEnglish(secondsText(sender.app().inPlay().clockTime()));

    Player receiver(launchAt(expert));
    receiver.press("k");
    const Rows ownGame = receiver.rows();
    receiver.send(Pasted{message});
    EXPECT_EQ(receiver.view().page->title, "Beat " + time);
    EXPECT_THAT(receiver.words(), HasSubstr("%s <b>Ann cleared this board."));
    EXPECT_THAT(receiver.words(), Not(HasSubstr("first try")));
    receiver.choose("Start");
    EXPECT_FALSE(receiver.game().position().isCovered(beginner.grid.centre()));
    receiver.wait(1s);
    EXPECT_FALSE(receiver.view().board.ghost || receiver.view().board.pointer);

    winSlowly(receiver, 100ms);
    EXPECT_THAT(receiver.view().page->title, HasSubstr("You won by "));
    receiver.choose("Send it back");
    const std::string reply = receiver.clipboard;
    receiver.choose("Back to my game");
    EXPECT_EQ(rowsOf(receiver.app().inPlay().game().position()), ownGame);

    for (int times = 0; times < 2; ++times) sender.send(Pasted{reply});
    EXPECT_THAT(sender.view().page->title, HasSubstr("You lost by "));
    EXPECT_THAT(sender.words(), Not(HasSubstr("first try")));
    sender.choose("Watch theirs");
    sender.press("\x1B");
    sender.choose("New board");
    EXPECT_EQ(sender.game().status(), Status::Ready);
    EXPECT_EQ(rowsOf(sender).size(), 2);

    receiver.send(Pasted{message});
    receiver.choose("Start");
    receiver.press("gg");
    receiver.wait(3s);
    EXPECT_TRUE(receiver.view().board.ghost);
    receiver.lose();
    receiver.choose("Send it back");
    sender.send(Pasted{receiver.clipboard});
    EXPECT_THAT(sender.words(), HasSubstr("They hit a mine."));
    EXPECT_THAT(sender.words(), HasSubstr("It was not their first try. They had help."));

    const std::vector<GameRow> games = rowsOf(receiver);
    EXPECT_EQ(std::ranges::count(games, "%s <b>Ann", [](const GameRow& game) { return game.facts.player; }), 1);
    for (const GameRow& game : games) EXPECT_EQ(countsAsGame(standingOf(game)), game.facts.difficulty == expert);
}

TEST(Challenges, OnAPhoneShowAllOfExpertAboveTheBar) {
    Player sender(launchAt(expert));
    Player receiver;
    view::Room phone = Player::room;
    phone.width = 348;
    phone.height = 490;
    phone.stripHeight = 196;
    phone.barHeight = 64;
    phone.smallestFit = 12;
    phone.smallestForFinger = 26;
    phone.isByTouch = true;
    receiver.send(phone);
    receiver.send(Pasted{challengeFrom(sender)});
    receiver.choose("Start");
    EXPECT_TRUE(receiver.view().board.frame.showsAll());
    EXPECT_LE(receiver.view().board.frame.height, 490 - 64);
}

TEST(Challenges, KnowTheirOwnSender) {
    Player sender(launchAt(beginner));
    sender.send(Pasted{challengeFrom(sender)});
    EXPECT_THAT(sender.words(), HasSubstr("This is your own challenge"));
}

TEST(Challenges, SentFromHistoryTellOfAnAid) {
    Player sender(launchAt(beginner));
    sender.app().overrideSettings([](Settings& settings) { settings.playsObviousMoves = true; });
    winSlowly(sender, 2s);
    sender.press("\x1B");
    for (const char* label : {"Progress", "History", "Details", "Challenge a friend"}) sender.choose(label);
    Player receiver;
    receiver.send(Pasted{sender.clipboard});
    EXPECT_THAT(receiver.words(), HasSubstr("had help"));
}

TEST(Challenges, OutlastAQuitAndWatchingTheGhostIsHelp) {
    Player sender(launchAt(beginner));
    Player receiver;
    receiver.send(Pasted{challengeFrom(sender)});
    receiver.choose("Start");
    receiver.start();
    receiver.press("p\x1B");
    receiver.choose("Progress");
    receiver.choose("History");
    EXPECT_THAT(receiver.words(), HasSubstr("Challenge"));
    receiver.choose("Watch");
    receiver.press("\x1B\x1B");
    EXPECT_TRUE(receiver.app().inPlay().session().row().assisted);
    winSlowly(receiver, 5s);
    EXPECT_THAT(receiver.words(), HasSubstr("Send it back"));
}

TEST(Challenges, OnTodaysDailyBoardAreThatPlayersDaily) {
    Player sender({.opensDaily = true});
    sender.press("\r");
    const std::string message = challengeFrom(sender);
    sender.choose("Share");
    EXPECT_THAT(sender.words(), HasSubstr("streak 1 https://example.org/mines/?daily"));

    for (const bool hasBegun : {false, true}) {
        Player receiver({.opensDaily = true});
        if (hasBegun) receiver.press("\r");
        receiver.send(Pasted{message});
        EXPECT_THAT(receiver.words(), Not(HasSubstr("first try")));
        receiver.choose("Start");
        winSlowly(receiver, 1s);
        EXPECT_THAT(receiver.view().page->title, HasSubstr("You won by "));
        EXPECT_EQ(receiver.app().inPlay().session().row().origin, Origin::Daily);
        EXPECT_TRUE(canSetRecord(receiver.app().inPlay().session().row()));
    }
}

TEST(Challenges, ThatAreDamagedStartNothing) {
    Player sender(launchAt(beginner));
    const std::string message = challengeFrom(sender);
    Player receiver(launchAt(expert));
    receiver.send(Pasted{message.substr(0, message.size() - 9)});
    EXPECT_THAT(receiver.footer(), HasSubstr("cut short"));
    EXPECT_FALSE(receiver.view().page);
}

}  // namespace
}  // namespace minesweeper
