#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/kills.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

// How old a lost move can be is a matter of time, and so is measured by the benchmark.
TEST(Killing, AtRandomMomentsNeverLeavesAFileThatDoesNotOpen) {
    const TemporaryFolder data;
    Random random(Seed{8});
    for (int round = 0; round < 8; ++round) {
        const KillOutcome outcome = killDuringPlay(data.path(), random);
        EXPECT_LE(outcome.movesKept, outcome.movesMade);
        EXPECT_EQ(runCli({"history", "--data-dir", data.path()}).status, 0);
    }
}

TEST(Killing, LosesNoMoveThatHasHadTimeAndKeepsTheIdleClock) {
    const TemporaryFolder data;
    Random random(Seed{9});
    const auto idleClockIsSaved = [&] {
        const Finished current = runCli({"current", "--json", "--data-dir", data.path()});
        return current.status == 0 && nlohmann::json::parse(current.output)["time_ms"] >= 3000;
    };
    const KillOutcome outcome = killDuringPlay(data.path(), random, [&] { EXPECT_TRUE(eventually(idleClockIsSaved)); });
    EXPECT_EQ(outcome.movesKept, outcome.movesMade);
}

}  // namespace
}  // namespace minesweeper
