#include <gmock/gmock.h>

#include <condition_variable>

#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

void askToSaveAWin(Player& player) {
    player.win();
    player.openDetails();
    player.choose("Save as");
    player.choose("Save as");
}

TEST(SystemDialog, OpensWhatItGivesAndRemembersTheFolder) {
    const TemporaryFolder folder;
    std::filesystem::path askedIn;
    Player player;
    player.dialog = [&](const FileDialogRequest& question, const std::stop_token&) {
        askedIn = question.folder;
        return FileDialogResult{FileDialogResult::Outcome::Picked, toPath(folder.write("b.txt", "*..\n...\n"))};
    };
    player.choose("More");
    player.choose("Open");
    EXPECT_EQ(player.view().header.game, "Custom 3×2");
    player.press("\x1B");
    player.choose("More");
    player.choose("Open");
    EXPECT_EQ(askedIn, folder.path());
}

TEST(SystemDialog, BlocksNothingAndGivesWayToTheBuiltInList) {
    Player player;
    player.waitsForJobs = false;
    player.dialog = [](const FileDialogRequest&, const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait(lock, stop, [] { return false; });
        return FileDialogResult{FileDialogResult::Outcome::Cancelled};
    };
    player.choose("More");
    player.choose("Open");
    EXPECT_THAT(player.words(), HasSubstr("A window is asking for the file"));
    player.send(PadPress{PadButton::South});
    player.app().finishJobs();
    EXPECT_THAT(player.words(), HasSubstr("Go to"));
}

TEST(SystemDialog, ThatFailsLeadsToTheListAndOneThatIsCancelledBack) {
    Player player;
    player.dialog = [](const FileDialogRequest&, const std::stop_token&) {
        return FileDialogResult{FileDialogResult::Outcome::Cancelled};
    };
    player.choose("More");
    player.choose("Open");
    EXPECT_THAT(player.words(), HasSubstr("Daily board"));
    player.dialog = [](const FileDialogRequest&, const std::stop_token&) { return FileDialogResult{}; };
    player.choose("More");
    player.choose("Open");
    EXPECT_THAT(player.words(), HasSubstr("Go to"));
}

TEST(SystemDialog, ANameWithNoExtensionGetsOneAndReplacesNothing) {
    const TemporaryFolder folder;
    folder.write("best.evf", "older");
    Player player(launchAt(easy));
    player.dialog = [&](const FileDialogRequest&, const std::stop_token&) {
        return FileDialogResult{FileDialogResult::Outcome::Picked, folder.path() / "best"};
    };
    askToSaveAWin(player);
    EXPECT_EQ(contentsOf(folder.path() / "best.evf"), "older");
    EXPECT_EQ(boardIn(readDocument(folder.path() / "best-2.evf")).layout, *player.game().layout());
    EXPECT_THAT(player.footer(), HasSubstr("best-2.evf"));
}

TEST(BuiltInList, TakesATypedOrPastedPathAndAsksBeforeReplacing) {
    const TemporaryFolder folder;
    const std::string file = folder.write("棋 盘.txt", "older");
    Player player(launchAt(easy));
    askToSaveAWin(player);
    player.send(Pasted{"\"" + file + "\""});
    player.press("\r");
    EXPECT_THAT(player.footer(), HasSubstr("exists"));
    EXPECT_EQ(contentsOf(toPath(file)), "older");
    player.press("\r");
    EXPECT_THAT(contentsOf(toPath(file)), HasSubstr("10x10/10"));

    const Layout layout = *player.game().layout();
    player.press("\x1B\x1B");
    player.choose("More");
    player.choose("Open");
    player.choose("A path");
    player.press("wasd.txt\r");
    EXPECT_THAT(player.footer(), HasSubstr("wasd.txt: there is no such file"));
    player.send(Pasted{"棋 盘.txt"});
    player.press("\r");
    EXPECT_EQ(*player.game().layout(), layout);
    EXPECT_THAT(player.footer(), Not(HasSubstr("no such file")));
}

TEST(BuiltInList, ReachesEveryStartingFolder) {
    Player player;
    player.choose("More");
    player.choose("Open");
    const std::string last = toText(startingFolders().back());
    const Page page = *player.view().page;
    player.send(UseItem{*placeOf(page, "Go to"), Pick{static_cast<int>(startingFolders().size()) + 1}});
    EXPECT_THAT(player.words(), HasSubstr("A path|" + last));
}

TEST(Pasting, APathOrAReplaysTextOpensItAndTakesAnOldErrorDown) {
    const TemporaryFolder folder;
    Player player(launchAt(easy));
    player.win();
    player.openDetails();
    player.choose("Save as");
    player.pick("Format", "The replay, as .rawvf");
    player.choose("Save as");
    player.send(Pasted{toText(folder.path() / "game")});
    player.press("\r");
    for (const std::string& text : {toText(folder.path() / "game.rawvf"), contentsOf(folder.path() / "game.rawvf")}) {
        player.send(Pasted{"no board"});
        EXPECT_THAT(player.footer(), HasSubstr("The clipboard"));
        player.send(Pasted{text});
        EXPECT_EQ(player.view().page->title, "Replay");
        EXPECT_THAT(player.footer(), Not(HasSubstr("The clipboard")));
        player.press("\x1B");
    }
}

}  // namespace

}  // namespace minesweeper
