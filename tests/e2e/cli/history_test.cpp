#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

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

TEST(SolveCommand, TakesAMinePosition) {
    const TemporaryFolder folder;
    EXPECT_THAT(runCli({"solve", "--json", folder.write("p.MINE", "3x2x2\r\nHHH\r\n121\r\n")}).output,
                HasSubstr("\"safe\":[[1,0]]"));
}

}  // namespace
}  // namespace minesweeper
