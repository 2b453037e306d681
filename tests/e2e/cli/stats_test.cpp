#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "replay/formats/files.hpp"
#include "support/paced_player.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

TEST(StatsCommand, GivesTheFiguresOfAFolderImportedAsOnesOwnLessWhatIsDeleted) {
    const TemporaryFolder files;
    const TemporaryFolder data;
    std::vector<std::int64_t> times;
    for (const Recording& game : PacedPlayer(5).games(Pattern::MineFirst)) {
        files.write(std::to_string(times.size()) + ".evf", toBytes(game, FileFormat::Evf));
        times.push_back(game.log.back().time.count());
    }
    files.write("readme.md", "mine");
    const auto run = [&](Words words) {
        words.insert(words.end(), {"--data-dir", data.path()});
        return runCli(words);
    };
    EXPECT_EQ(nlohmann::json::parse(run({"stats", "--json"}).output)["best_ms"], nullptr);
    const Finished imported = run({"import", files.path(), "--mine"});
    EXPECT_EQ(imported.status, 0);
    EXPECT_THAT(imported.output,
                HasSubstr("5 games imported. Passed over: 0 already there, 0 broken, 1 of other kinds."));

    const auto stats = nlohmann::json::parse(run({"stats", "--json"}).output);
    const auto fastest = std::ranges::min_element(times) - times.begin() + 1;
    std::ranges::sort(times);
    EXPECT_EQ(stats["wins"], 5);
    EXPECT_EQ(stats["best_ms"], times[0]);
    EXPECT_NEAR(stats["ao5_ms"].get<double>(), (times[1] + times[2] + times[3]) / 3.0, 0.5);
    EXPECT_EQ(stats["ao12_ms"], nullptr);
    EXPECT_EQ(stats["slowest_pattern"], "mine-first");
    double seconds = 0;
    for (const auto& each : stats["seconds_by_pattern"]) seconds += each.get<double>();
    EXPECT_NEAR(seconds, (times[0] + times[1] + times[2] + times[3] + times[4]) / 5000.0, 1e-6);
    EXPECT_THAT(run({"stats"}).output, HasSubstr("Work on “Find a mine”"));
    EXPECT_THAT(run({"stats", "--json", "--since", "2030-01-01"}).output, HasSubstr("\"games\":0"));
    EXPECT_EQ(run({"stats", "--since", "soon"}).status, 2);

    EXPECT_THAT(run({"delete", "1", "77"}).errors, HasSubstr("there is no game 77"));
    EXPECT_EQ(run({"delete", std::to_string(fastest)}).status, 0);
    const auto after = nlohmann::json::parse(run({"stats", "--json", "--difficulty", "10x8/16"}).output);
    EXPECT_EQ(after["games"], 4);
    EXPECT_EQ(after["best_ms"], times[1]);
}

TEST(StatsCommand, AnalysesTheGamesOfTheReleasedVersion) {
    const TemporaryFolder data;
    data.write("minesweeper.db", contentsOf(projectFolder() / "tests/store/released/data/minesweeper.db"));
    const auto stats = nlohmann::json::parse(
        runCli({"stats", "--json", "--difficulty", "beginner", "--data-dir", data.path()}).output);
    EXPECT_EQ(stats["best_ms"], 2271);
    EXPECT_FALSE(stats["seconds_by_pattern"].empty());
}

TEST(StatsCommand, TakesTheCommunitysReplays) {
    SKIP_WITHOUT_SHARED_DATA();
    const TemporaryFolder data;
    EXPECT_EQ(runCli({"import", sharedFolder() / "replays", "--mine", "--data-dir", data.path()}).status, 0);
    const auto stats =
        nlohmann::json::parse(runCli({"stats", "--json", "--difficulty", "expert", "--data-dir", data.path()}).output);
    EXPECT_GT(stats["wins"], 0);
    EXPECT_GT(stats["seconds_by_pattern"]["one-number"], 0);
}

}  // namespace

}  // namespace minesweeper
