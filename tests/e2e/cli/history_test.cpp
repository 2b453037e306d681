#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>

#include "support/player.hpp"
#include "support/process.hpp"
#include "support/simulated_player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

std::string replayBy(const TemporaryFolder& folder, const std::string& player, Seed seed) {
    Recording recording = SimulatedPlayer(beginner, seed, flaggingPlayer).playOut();
    recording.facts.player = player;
    return folder.write(std::to_string(static_cast<int>(seed)) + ".evf", toBytes(recording, FileFormat::Evf));
}

TEST(CurrentCommand, PrintsThePositionWhileTheGameIsOpen) {
    Player player(launchOn({"*..*.*"}));
    const Words command{"current", "--data-dir", player.dataFolder()};
    EXPECT_EQ(runCli(command).status, 1);
    player.click({1, 0});
    player.rightClick({0, 0});
    EXPECT_TRUE(eventually([&] { return runCli(command).output == "6x1/3\nF1????\n"; }));
    EXPECT_THAT(runCli({"export", "1", "-", "--data-dir", player.dataFolder()}).errors,
                HasSubstr("still being played"));
}

TEST(HistoryCommand, ListsOldestFirstWithTheKeysOfInspectAndExportsAGame) {
    Player player(launchAt(intermediate));
    player.win(2500ms);
    player.press("\rkhh");
    player.send(Action::Restart);
    player.quit();
    std::istringstream lines(runCli({"history", "--json", "--data-dir", player.dataFolder()}).output);
    nlohmann::json first;
    nlohmann::json second;
    lines >> first >> second;
    EXPECT_EQ(first["time_ms"], 2500);
    EXPECT_EQ(first["rules"], "random");
    EXPECT_THAT(first["date"].get<std::string>(), testing::StartsWith("2024-10-04T"));
    EXPECT_EQ(second["result"], "abandoned");
    EXPECT_EQ(second["assisted"], true);

    const std::string file = player.dataFolder() / "game.evf";
    EXPECT_EQ(runCli({"export", first["id"].dump(), file, "--data-dir", player.dataFolder()}).status, 0);
    const auto inspected = nlohmann::json::parse(runCli({"inspect", "--json", file}).output);
    for (const auto& item : inspected.items()) EXPECT_EQ(first[item.key()], item.value()) << item.key();
    EXPECT_THAT(runCli({"export", "9", file, "--data-dir", player.dataFolder()}).errors,
                HasSubstr("there is no game 9"));
}

TEST(ImportCommand, AddsEachFileOnceAndTheGoodOnesDespiteABadOne) {
    const TemporaryFolder folder;
    const std::string good = replayBy(folder, "A", Seed{1});
    const Finished run = runCli({"import", folder.write("empty.avf", ""), good, good, replayBy(folder, "B", Seed{2}),
                                 "--data-dir", folder.path()});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, HasSubstr("empty.avf: "));
    EXPECT_THAT(run.output, HasSubstr("already there as game 1"));
    EXPECT_EQ(std::ranges::count(runCli({"history", "--data-dir", folder.path()}).output, '\n'), 2);
}

TEST(HistoryCommand, NamesStayText) {
    const TemporaryFolder folder;
    runCli({"import", replayBy(folder, "=1+1,\"x\"", Seed{1}),
            replayBy(folder, "\x1B[2J');DROP TABLE games;王", Seed{2}), "--data-dir", folder.path()});
    const std::string csv = runCli({"history", "--csv", "--data-dir", folder.path()}).output;
    EXPECT_THAT(csv, testing::StartsWith("id,date,rules,assisted,"));
    EXPECT_THAT(csv, HasSubstr(",\"'=1+1,\"\"x\"\"\","));
    EXPECT_THAT(runCli({"history", "--data-dir", folder.path()}).output, HasSubstr("?[2J');DROP TABLE games;王"));
}

TEST(HistoryCommand, OfAnEmptyFolderIsEmptyAndMakesNothing) {
    const TemporaryFolder folder;
    const Finished run = runCli({"history", "--json", "--data-dir", folder.path() / "none"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.output, "");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "none"));
}

std::string releasedText(std::string_view name) { return contentsOf(projectFolder() / "tests/store/released" / name); }

std::vector<nlohmann::json> jsonLinesIn(const std::string& text) {
    std::vector<nlohmann::json> objects;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

/// Keys may have been added since.
void expectReleasedOutput(const std::string& command, const TemporaryFolder& folder, const std::string& from = "") {
    const auto now = jsonLinesIn(runCli({command, "--json", "--data-dir", folder.path()}).output);
    const auto then = jsonLinesIn(releasedText(from + command + ".jsonl"));
    ASSERT_EQ(now.size(), then.size());
    for (std::size_t line = 0; line < then.size(); ++line) {
        for (const auto& item : then[line].items()) EXPECT_EQ(now[line].at(item.key()), item.value()) << item.key();
    }
}

TEST(ReleasedFolder, ReadsTheSameBeforeAndAfterItsUpgrade) {
    const TemporaryFolder folder;
    folder.write("minesweeper.db", releasedText("data/minesweeper.db"));
    const std::string exported = folder.path() / "game.rawvf";
    for (int round = 0; round < 2; ++round) {
        expectReleasedOutput("history", folder);
        expectReleasedOutput("current", folder);
        runCli({"export", "2", exported, "--data-dir", folder.path()});
        EXPECT_THAT(runCli({"import", exported, "--data-dir", folder.path()}).output,
                    HasSubstr("already there as game 2"));
    }
}

TEST(ReleasedFolder, OfVersionTwoReadsTheSameBeforeAndAfterItsUpgrade) {
    const TemporaryFolder folder;
    folder.write("minesweeper.db", releasedText("version-2/minesweeper.db"));
    const auto answers = [&] {
        expectReleasedOutput("history", folder, "version-2/");
        expectReleasedOutput("current", folder, "version-2/");
        return runCli({"history", "--json", "--data-dir", folder.path()}).output +
               runCli({"stats", "--json", "--difficulty", "beginner", "--data-dir", folder.path()}).output;
    };
    const std::string before = answers();
    EXPECT_THAT(before, HasSubstr("\"standing\":\"other-player\""));
    EXPECT_THAT(before, HasSubstr("\"games\":8,"));
    (void)DataFolder(folder.path()).openToWrite();
    EXPECT_EQ(answers(), before);
}

TEST(ExportCommand, WritesThePresentNameAndMakesALeftGameGoOnAsAKnownBoard) {
    const TemporaryFolder folder;
    folder.write("minesweeper.db", releasedText("version-2/minesweeper.db"));
    // The upgrade takes every left game as seen, which would hide what an export does.
    DataFolder(folder.path())
        .openToWrite()
        .runScript(
            "INSERT INTO settings VALUES ('player-name', 'Ann'); UPDATE games SET mines_seen = 0, checksum = NULL");
    const std::filesystem::path file = folder.path() / "game.evf";
    for (const auto& [id, name] : {std::pair{"9", ""}, {"1", "Ann"}, {"6", "Ann"}}) {
        EXPECT_EQ(runCli({"export", id, file, "--data-dir", folder.path()}).status, 0);
        EXPECT_EQ(std::get<Recording>(readDocument(file)).facts.player, name);
    }
    Database database = DataFolder(folder.path()).openToWrite();
    for (const int id : {1, 6, 12}) EXPECT_EQ(goesOnAsKnown(database, loadGame(database, GameId{id}).row.key), id == 6);
}

TEST(RepairCommand, MendsTheDatabaseThatOtherCommandsRefuse) {
    const TemporaryFolder folder;
    const std::string ruined = releasedText("data/minesweeper.db").replace(0, 4096, 4096, 'x');
    folder.write("minesweeper.db", ruined);
    const Finished refused = runCli({"history", "--data-dir", folder.path()});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("minesweeper-cli repair"));

    EXPECT_THAT(runCli({"repair", "--data-dir", folder.path()}).output, HasSubstr("Games brought back: 7."));
    expectReleasedOutput("history", folder);
    expectReleasedOutput("current", folder);
    EXPECT_EQ(contentsOf(folder.path() / "minesweeper.damaged-1.db"), ruined);
}

TEST(RepairCommand, BringsBackWhatWasSetAsideEarlierOnce) {
    const TemporaryFolder folder;
    const std::string aside =
        folder.write("minesweeper.damaged-1.db", releasedText("data/minesweeper.db").replace(4096, 4096, 4096, '\0'));
    runCli({"import", replayBy(folder, "A", Seed{1}), "--data-dir", folder.path()});
    EXPECT_EQ(nlohmann::json::parse(runCli({"repair", "--json", "--data-dir", folder.path()}).output),
              (nlohmann::json{{"file", aside}, {"added", 7}, {"mended", 0}, {"already_there", 0}, {"lost", 0}}));
    EXPECT_THAT(runCli({"repair", aside, "--data-dir", folder.path()}).output,
                HasSubstr("games added: 0, replays mended: 0, already there: 7"));
    EXPECT_EQ(std::ranges::count(runCli({"history", "--data-dir", folder.path()}).output, '\n'), 7);
}

TEST(RepairCommand, KilledAtAnyMomentLeavesAllGamesOrAMessage) {
    const std::string ruined = releasedText("data/minesweeper.db").replace(0, 4096, 4096, 'x');
    // Each name marks a step of the repair, and it is killed as soon as that shows.
    for (const std::string step :
         {"database.lock", "minesweeper.draft.db", "minesweeper.draft.db-journal", "minesweeper.damaged-1.db"}) {
        SCOPED_TRACE(step);
        const TemporaryFolder folder;
        folder.write("minesweeper.db", ruined);
        {
            const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
            Process repair({programPath("minesweeper-cli"), "repair", "--data-dir", folder.path()});
            while (!std::filesystem::exists(folder.path() / step) &&
                   !std::filesystem::exists(folder.path() / "minesweeper.damaged-1.db"))
                ASSERT_LT(std::chrono::steady_clock::now(), deadline);
            repair.signal(SIGKILL);
            repair.finish();
        }
        const Finished listed = runCli({"history", "--data-dir", folder.path()});
        if (listed.status != 0) {
            EXPECT_THAT(listed.errors, HasSubstr("minesweeper-cli repair"));
            EXPECT_EQ(runCli({"repair", "--data-dir", folder.path()}).status, 0);
        }
        expectReleasedOutput("history", folder);
    }
}

TEST(RepairCommand, PutsBackAMissingTable) {
    const TemporaryFolder folder;
    folder.write("minesweeper.db", releasedText("data/minesweeper.db"));
    DataFolder(folder.path()).openToWrite().run("DROP TABLE drills");
    EXPECT_THAT(runCli({"repair", "--data-dir", folder.path()}).output, HasSubstr("Games brought back: 7."));
    EXPECT_EQ(DataFolder(folder.path()).openToWrite().integer("SELECT count(*) FROM drills"), 0);
}

TEST(RepairCommand, SaysWhenThereIsNothingToDoOrNoSuchFile) {
    const TemporaryFolder folder;
    const std::string data = folder.path() / "none";
    EXPECT_THAT(runCli({"repair", "--data-dir", data}).output, HasSubstr("Nothing is damaged"));
    const Finished missing = runCli({"repair", folder.path() / "old.db", "--data-dir", data});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, HasSubstr("old.db: there is no such file"));
    const Finished other = runCli({"repair", folder.write("notes.txt", "hello"), "--data-dir", folder.path()});
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.errors, HasSubstr("notes.txt: nothing in it can be read"));
    EXPECT_FALSE(std::filesystem::exists(data));
}

TEST(HistoryCommand, SaysThatTheDatabaseIsEmptyOrItsLogUnreadable) {
    const TemporaryFolder folder;
    folder.write("minesweeper.db", "");
    const Finished empty = runCli({"history", "--data-dir", folder.path()});
    EXPECT_EQ(empty.status, 1);
    EXPECT_THAT(empty.errors, HasSubstr("the database file is empty"));

    folder.write("minesweeper.db", releasedText("data/minesweeper.db"));
    folder.write("minesweeper.db-wal", std::string(9000, 'x'));
    EXPECT_THAT(runCli({"history", "--data-dir", folder.path()}).errors,
                HasSubstr("minesweeper.db-wal cannot be read"));
    expectReleasedOutput("history", folder);
}

TEST(SolveCommand, TakesAMinePosition) {
    const TemporaryFolder folder;
    EXPECT_THAT(runCli({"solve", "--json", folder.write("p.MINE", "3x2x2\r\nHHH\r\n121\r\n")}).output,
                HasSubstr("\"safe\":[[1,0]]"));
}

}  // namespace
}  // namespace minesweeper
