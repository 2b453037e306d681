#include <gmock/gmock.h>

#include <fstream>

#include "support/eventually.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Of every stored game, in order.
std::vector<std::string> resultsIn(const std::filesystem::path& folder) {
    std::vector<std::string> results;
    Database database = DataFolder(folder).openToRead().value();
    for (Statement rows = database.query("SELECT coalesce(result, 'unfinished') FROM games ORDER BY id");
         rows.next();) {
        results.emplace_back(rows.bytes());
    }
    return results;
}

/// The store's thread tells its news when it is ready.
bool comesToSay(Player& player, std::string_view words) {
    return eventually([&] {
        player.wait(0ms);
        return player.footer().find(words) != std::string::npos;
    });
}

TEST(Resume, ComesBackPausedWithTheSameBoardAndClock) {
    for (const std::string lastKeys : {"", "p", "\x1B"}) {
        Player player(launchAt(expert));
        player.press("kwwwwwwwj");
        player.wait(7300ms);
        player.press(lastKeys);
        const Game before = player.game();
        player.start();
        player.wait(1h);
        EXPECT_EQ(player.state(), "paused");
        EXPECT_EQ(player.game().position(), before.position());
        EXPECT_EQ(*player.game().layout(), *before.layout());
        player.press("\r");
        player.lose();
        player.choose("Figures");
        EXPECT_THAT(player.words(), HasSubstr("7.30 s"));
    }
}

TEST(Resume, AfterTheEndThereIsANewGameAndTheOldOneIsKeptOnce) {
    Player player(launchAt(beginner));
    player.win();
    player.start();
    EXPECT_EQ(player.game().status(), Status::Ready);
    player.lose();
    player.start();
    EXPECT_EQ(player.game().status(), Status::Ready);
    EXPECT_THAT(resultsIn(player.dataFolder()), ElementsAre("won", "lost"));
}

TEST(Resume, AnUndoneLossComesBackAssistedAndWipesNoStatistics) {
    Player player(launchAt(intermediate));
    for (int game = 0; game < 2; ++game) {
        player.win();
        player.press("\r");
    }
    player.lose();
    player.press("u");
    player.wait(4s);
    const Position before = player.game().position();
    player.start();
    EXPECT_EQ(player.game().position(), before);
    EXPECT_EQ(player.view().header.clock, "0:04");
    EXPECT_THAT(resultsIn(player.dataFolder()), ElementsAre("won", "won", "lost"));
    player.press("\rh");
    EXPECT_THAT(player.words(), Not(HasSubstr("again")));
    player.win();
    EXPECT_THAT(player.words(), HasSubstr("after an undo"));
    player.quit();
    EXPECT_THAT(resultsIn(player.dataFolder()), ElementsAre("won", "won", "lost"));
}

TEST(Abandoning, KeepsABegunGameAndDropsOneWithNoReveal) {
    Player player(launchAt(expert));
    player.press("j");
    player.send(Action::Restart);
    player.press("k");
    player.send(Action::Restart);
    player.press("k");
    player.start(launchAt(hard));
    player.quit();
    EXPECT_THAT(resultsIn(player.dataFolder()), ElementsAre("abandoned", "abandoned"));
}

TEST(SharedFolder, NeitherProgramResumesOrAbandonsTheOthersGame) {
    Player first(launchAt(expert));
    first.press("k");
    ASSERT_TRUE(eventually(
        [&] { return DataFolder(first.dataFolder()).openToRead() && !resultsIn(first.dataFolder()).empty(); }));
    Player second({.dataFolder = first.dataFolder()});
    EXPECT_EQ(second.game().status(), Status::Ready);
    second.send(Action::Restart);
    second.lose();
    second.quit();
    EXPECT_THAT(resultsIn(first.dataFolder()), ElementsAre("unfinished", "lost"));
    first.quit();
    second.start({.dataFolder = first.dataFolder()});
    EXPECT_EQ(second.state(), "paused");
}

TEST(Settings, LastButFlagsHoldForOneRunAndAWrongOneGetsItsDefault) {
    Player player({.fullscreen = true});
    player.choose("Settings");
    player.pick("Cells show", "Plain");
    player.pick("Theme", "Light");
    player.app().rememberWindow({10, 20, 900, 700});
    player.quit();
    DataFolder(player.dataFolder()).openToWrite().run("UPDATE settings SET value = 'plaid' WHERE name = 'theme'");
    player.start();
    EXPECT_TRUE(player.app().settings().plainDigits);
    EXPECT_FALSE(player.app().settings().fullscreen);
    EXPECT_EQ(player.app().settings().window, (WindowPlace{10, 20, 900, 700}));
    EXPECT_EQ(player.app().settings().theme, ThemeChoice::Dark);
    EXPECT_THAT(player.words(), HasSubstr("The setting \"theme\" was wrong"));
    player.start();
    EXPECT_THAT(player.words(), Not(HasSubstr("was wrong")));
}

TEST(Trouble, AFolderThatCannotBeWrittenIsToldAndSavingResumes) {
    const TemporaryFolder folder;
    const std::filesystem::path obstacle = toPath(folder.write("data", ""));
    Player player({.deal = {.difficulty = beginner}, .dataFolder = obstacle / "mines"});
    EXPECT_TRUE(comesToSay(player, "Not everything is being saved: the data folder cannot be written"));
    player.win();
    EXPECT_EQ(player.state(), "won");
    std::filesystem::remove(obstacle);
    player.quit();
    EXPECT_THAT(resultsIn(obstacle / "mines"), ElementsAre("won"));
}

TEST(Trouble, ALockedFileIsToldAndSavingResumes) {
    Player player(launchAt(beginner));
    player.start();
    Database other = DataFolder(player.dataFolder()).openToWrite();
    other.runScript("BEGIN EXCLUSIVE");
    player.lose();
    EXPECT_TRUE(comesToSay(player, "locked"));
    other.runScript("COMMIT");
    EXPECT_TRUE(comesToSay(player, "Enter new game"));
    EXPECT_THAT(resultsIn(player.dataFolder()), ElementsAre("lost"));
}

TEST(Trouble, ADamagedDatabaseIsSetAsideUnderANewName) {
    const TemporaryFolder folder;
    const std::string junk(5000, 'x');
    folder.write("minesweeper.db", junk);
    folder.write("minesweeper.damaged-1.db", "older");
    Player player({.deal = {.difficulty = beginner}, .dataFolder = folder.path()});
    EXPECT_TRUE(comesToSay(player, "minesweeper.damaged-2.db"));
    player.win();
    player.quit();
    EXPECT_EQ(contentsOf(folder.path() / "minesweeper.damaged-1.db"), "older");
    EXPECT_EQ(contentsOf(folder.path() / "minesweeper.damaged-2.db"), junk);
    EXPECT_THAT(resultsIn(folder.path()), ElementsAre("won"));
}

TEST(Trouble, TheSettingsAndTheUnfinishedGameAreThereInTheRunThatRepairs) {
    Player player(launchAt(expert));
    player.press("k");
    const Position before = player.game().position();
    player.quit();
    const DataFolder folder(player.dataFolder());
    folder.openToWrite().run("INSERT INTO settings VALUES ('plain-digits', '1')");
    std::fstream(folder.databaseFile(), std::ios::in | std::ios::out | std::ios::binary) << std::string(4096, 'x');
    player.start();
    EXPECT_TRUE(player.app().settings().plainDigits);
    EXPECT_EQ(player.game().position(), before);
    EXPECT_TRUE(comesToSay(player, "Games brought back: 1."));
}

TEST(Trouble, ADatabaseFromANewerVersionIsLeftUntouched) {
    Player player;
    player.quit();
    const DataFolder folder(player.dataFolder());
    folder.openToWrite().runScript("BEGIN; CREATE TABLE of_the_future (x); PRAGMA user_version = 999; COMMIT");
    const std::string before = contentsOf(folder.databaseFile());
    player.start(launchAt(beginner));
    EXPECT_TRUE(comesToSay(player, "newer version"));
    player.win();
    player.quit();
    EXPECT_EQ(contentsOf(folder.databaseFile()), before);
}

TEST(Trouble, AnUpgradeByANewerVersionInMidGameStopsEvenTheClockBeingSaved) {
    Player player(launchAt(expert));
    player.press("k");
    player.app().finishWriting();
    ASSERT_TRUE(eventually(
        [&] { return DataFolder(player.dataFolder()).openToRead() && !resultsIn(player.dataFolder()).empty(); }));
    DataFolder(player.dataFolder())
        .openToWrite()
        .runScript("BEGIN; CREATE TABLE of_the_future (x); PRAGMA user_version = 999; COMMIT");
    player.wait(2s);
    EXPECT_TRUE(comesToSay(player, "newer version"));
}

TEST(Trouble, AnUnfinishedGameThatCannotBeReadIsToldAndANewOneBegins) {
    Player player(launchAt(expert));
    player.press("k");
    player.quit();
    DataFolder(player.dataFolder()).openToWrite().run("UPDATE logs SET checksum = NULL, bytes = x'7F7F'");
    player.start();
    EXPECT_THAT(player.words(), HasSubstr("cannot be resumed"));
    EXPECT_EQ(player.game().status(), Status::Ready);
}

}  // namespace
}  // namespace minesweeper
