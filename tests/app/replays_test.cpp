#include <gmock/gmock.h>

#include "app/game/playback.hpp"
#include "support/player.hpp"
#include "support/simulated_player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

Recording botGame() {
    Recording recording = SimulatedPlayer(intermediate, Seed{3}, flaggingPlayer).playOut();
    recording.facts.player = "%s%n 王";
    return recording;
}

TEST(Exporting, AGameByMouseOrByKeysKeepsItsBoardResultAndTime) {
    for (const bool byMouse : {true, false}) {
        Player player(launchAt(intermediate));
        player.press("jjk");
        const Layout layout = *player.game().layout();
        for (const Cell cell : intermediate.grid) {
            if (player.game().isOver() || !player.game().position().isCovered(cell)) continue;
            player.wait(37ms);
            player.mouse(MouseAction::Move, cell);
            if (byMouse) layout.isMine(cell) ? player.rightClick(cell) : player.click(cell);
            if (!byMouse) player.press(layout.isMine(cell) ? "j" : "kk");
        }
        player.wait(1s);
        player.openDetails();
        const std::string figures = player.words();
        for (const std::string format : {".evf", ".rawvf"}) {
            player.choose("Save as");
            player.pick("Format", "The replay, as " + format);
            player.choose("Save as");
            player.press("\r");
        }
        int files = 0;
        for (const auto& file : std::filesystem::directory_iterator(player.dataFolder() / "exports")) {
            const Playthrough again(std::get<Recording>(readDocument(file.path())));
            EXPECT_EQ(*again.game().layout(), layout);
            EXPECT_EQ(again.summary().status, Status::Won);
            EXPECT_THAT(figures, HasSubstr("|" + std::to_string(again.summary().seconds()).substr(0, 5) + "|"));
            EXPECT_GT(again.summary().path, 0);
            ++files;
        }
        EXPECT_EQ(files, 2);
    }
}

TEST(Playback, SeekingAnywhereEqualsPlayingUpToThere) {
    const Recording recording = botGame();
    Playback playback(recording);
    Random random(Seed{1});
    for (int round = 0; round < 50; ++round) {
        const GameTime time(random.below(static_cast<int>(playback.length().count())));
        playback.seek(time);
        Playthrough played(recording.facts);
        for (const LogEntry& entry : recording.log) {
            if (entry.time <= time) played.apply(entry);
        }
        ASSERT_EQ(playback.shown().game().position(), played.game().position());
        ASSERT_EQ(playback.summary().solvedBbbv, played.summaryNow().solvedBbbv);
        ASSERT_EQ(playback.summary().clicks.total(), played.summaryNow().clicks.total());
        playback.step(1);
        ASSERT_NE(playback.shown().game().position(), played.game().position());
        playback.step(-1);
        ASSERT_EQ(playback.shown().game().position(), played.game().position());
    }
}

TEST(Viewer, PlaysPausesChangesSpeedSeeksAndOffersTheBoard) {
    const Recording recording = botGame();
    Player player({.document = recording});
    player.wait(1s);
    EXPECT_THAT(player.words(), HasSubstr("Played by %s%n 王|"));
    EXPECT_EQ(player.view().header.seconds, 1s);
    player.press("w");
    player.wait(1s);
    player.press("k");
    player.wait(5s);
    EXPECT_EQ(player.view().header.seconds, 3s);
    EXPECT_FALSE(player.app().nextWake());
    const Page page = *player.view().page;
    const std::vector<ItemPlace> places = page.places();
    const auto timeline =
        std::ranges::find_if(places, [&](ItemPlace place) { return page.at(place)->as<Slider>() != nullptr; });
    player.send(UseItem{*timeline, Slide{1.0}});
    EXPECT_TRUE(player.game().isOver());
    player.press("r");
    EXPECT_EQ(player.game().status(), Status::Ready);
    EXPECT_EQ(*player.game().layout(), boardIn(recording).layout);
}

TEST(Opening, AReplayFromTheListIsImportedOnceAndKeptApartUntilItIsCalledOnesOwn) {
    Player player(launchAt(expert));
    std::filesystem::create_directories(player.dataFolder() / "exports");
    writeDocument(player.dataFolder() / "exports" / "GAME.EVF", botGame());
    player.press("k\x1B");
    const auto importAs = [&](std::string_view owner, std::string_view report) {
        player.choose("Play");
        player.choose("More");
        player.choose("Open");
        player.pick("Go to", "My exports");
        player.choose("GAME.EVF");
        player.choose("Open");
        player.openDetails();
        player.choose("Import");
        player.choose(owner);
        player.choose("Import");
        EXPECT_THAT(player.words(), HasSubstr(std::string(report)));
        player.choose("Show the history");
        EXPECT_THAT(player.words(), HasSubstr("|1 game|"));
        player.pick("Everyone", "My games");
    };
    importAs("Another player's", "1 game imported.");
    importAs("Another player's", "in the history already");
    EXPECT_THAT(player.words(), HasSubstr("|0 games|"));
    importAs("My games", "1 game in the history is yours now.");
    EXPECT_THAT(player.words(), HasSubstr("|1 game|"));
    EXPECT_EQ(player.app().inPlay().game().status(), Status::Playing);
}

TEST(Opening, ABadFileIsToldAndLeavesTheGameAlone) {
    const TemporaryFolder folder;
    Player player(launchAt(expert));
    player.press("k");
    const Position before = player.game().position();
    player.send(OpenFile{toPath(folder.write("cut.evf", toBytes(botGame(), FileFormat::Evf).substr(0, 40)))});
    EXPECT_THAT(player.footer(), testing::ContainsRegex("cut.evf: byte"));
    player.send(OpenFile{toPath(folder.write("long.txt", "3x2/1\n*..\n...\n...\n"))});
    EXPECT_THAT(player.footer(), HasSubstr("long.txt: line 4"));
    player.clipboard = "2x2/1\n?4\n???";
    player.send(Action::Paste);
    EXPECT_THAT(player.footer(), HasSubstr("The clipboard: line 3"));
    EXPECT_EQ(player.game().position(), before);
    EXPECT_EQ(player.state(), "99 left");
}

TEST(Clipboard, TakesThePositionInPlayAndTheBoardAfterTheEnd) {
    Player player(launchOn({"*..*.*"}));
    player.click({1, 0});
    player.send(KeyPress{keyFor('c'), Modifier::Control});
    EXPECT_EQ(player.clipboard, "6x1/3\n?1????\n");
    player.send(KeyPress{keyFor('v'), Modifier::Control});
    EXPECT_EQ(player.view().board.percentAt({0, 0}), 50);
    player.press("\x1B\r");
    EXPECT_EQ(player.view().header.kind, "Known board · Assisted");
    player.lose();
    player.send(Action::Copy);
    player.send(Action::Restart);
    player.send(Action::Paste);
    EXPECT_EQ(*player.game().layout(), layoutFrom({"*..*.*"}));
}

TEST(Opening, IsCancelledByANewGameOrByGoingBack) {
    for (const Action action : {Action::Restart, Action::Menu}) {
        Player player(launchAt(expert));
        player.press("\x1B");
        player.clipboard = "*..\n...";
        player.app().handle(Action::Paste, player.app().now());
        player.send(action);
        EXPECT_EQ(player.state(), "99 left");
    }
}

}  // namespace
}  // namespace minesweeper
