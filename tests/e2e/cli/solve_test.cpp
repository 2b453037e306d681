#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "dealing/deal.hpp"
#include "support/boards.hpp"
#include "support/hard_positions.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

constexpr std::string_view oneTwoOne = "3x2/2\n???\n121\n";
constexpr std::string_view oneTwoOneAsJson =
    R"({"safe":[[1,0]],"mines":[[0,0],[2,0]],"odds":[[1,0,1],[null,null,null]],"exact":true})"
    "\n";

TEST(Solve, DrawsTheBoardWithItsOdds) {
    const Finished run = runCli({"solve", "--best", "-"}, "8x1/3\n?1???1?0\n");
    EXPECT_EQ(run.output,
              "8x1/3\n"
              "        0   1   2   3   4   5   6   7\n"
              "    +--------------------------------\n"
              "  0 | 50%   1 50%   *   *   1   S   .\n"
              "S safe   * mine   % odds of a mine   . open and empty\n"
              "Safe: 6,0\n"
              "Mines: 3,0  4,0\n"
              "Next: 6,0, which is safe\n");
}

TEST(Solve, PrintsOneJsonLineForEachPosition) {
    const TemporaryFolder folder;
    const Finished run = runCli({"solve", "--json", folder.write("two.txt", "3x2/2\n???\n121\n\n2x1/1\n??")});
    EXPECT_EQ(run.output,
              std::string(oneTwoOneAsJson) + R"({"safe":[],"mines":[],"odds":[[0.5,0.5]],"exact":true})" + "\n");
}

TEST(Solve, TakesAMissingTotalFromAFlag) {
    const std::string_view bare = "???\n121\n";
    EXPECT_EQ(runCli({"solve", "--json", "--mines", "2", "-"}, bare).output, oneTwoOneAsJson);
    EXPECT_EQ(runCli({"solve", "--json", "--mines", "3", "-"}, oneTwoOne).output, oneTwoOneAsJson);
    EXPECT_EQ(runCli({"convert", "--mines", "2", "-", "-"}, bare).output, oneTwoOne);
    EXPECT_EQ(runCli({"hint", "--mines", "2", "-"}, bare).output, runCli({"hint", "-"}, oneTwoOne).output);

    const Finished without = runCli({"solve", "-"}, "*??\n121\n");
    EXPECT_EQ(without.status, 1);
    EXPECT_THAT(without.errors, HasSubstr("line 1: this position does not give its total of mines; add --mines N"));
    EXPECT_THAT(runCli({"solve", "--mines", "6", "-"}, bare).errors, HasSubstr("must be from 1 to 5"));
    EXPECT_EQ(runCli({"solve", "--mines", "some", "-"}, bare).status, 2);
}

TEST(Solve, NamesTheBestCellOrNull) {
    EXPECT_THAT(runCli({"solve", "--json", "--best", "-"}, oneTwoOne).output, HasSubstr(R"("best":[1,0]})"));
    EXPECT_THAT(runCli({"solve", "--json", "--best", "-"}, "2x1/1\n?1\n").output, HasSubstr(R"("best":null})"));
    EXPECT_THAT(runCli({"solve", "--best", "--lang", "zh", "-"}, "2x1/1\n??\n").output, HasSubstr("是雷的概率为 50%"));
}

TEST(Solve, AnswersOverAPipeAsEachLastRowArrives) {
    Process solver({programPath("minesweeper-cli"), "solve", "--json", "-"});
    std::string expected;
    for (int turn = 0; turn < 2; ++turn) {
        solver.send(oneTwoOne);
        expected += oneTwoOneAsJson;
        ASSERT_TRUE(eventually([&] { return solver.output() == expected; })) << solver.output();
    }
    EXPECT_EQ(solver.finish().status, 0);
}

TEST(Solve, SaysWhenAPositionIsTooComplex) {
    const std::string position = toText(patternedBoard({{300, 300}, 24'000}, Seed{1}, isOnLattice).position);
    const Finished run = runCli({"solve", "-"}, position);
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.output, HasSubstr("Too complex"));
}

TEST(Solve, BadInputGetsOneLineAndStatusOne) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "there is no board or position"},
        {"2x1/1\n*.\n", "this is a board"},
        {"3x2/2\n???\n", "the rows end after 1"},
        {"# mine\n2x2/1\n?4\n??\n", "standard input: line 2: the position is impossible: the 4 at 1,0"},
    };
    for (const auto& [input, cause] : cases) {
        const Finished run = runCli({"solve", "-"}, input);
        EXPECT_EQ(run.status, 1) << cause;
        EXPECT_THAT(run.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1) << run.errors;
    }
    EXPECT_THAT(runCli({"solve", "no-such.txt"}).errors, HasSubstr("no-such.txt: there is no such file"));
    EXPECT_EQ(runCli({"solve"}).status, 2);
}

TEST(Autoplay, PrintsItsScore) {
    const Finished run =
        runCli({"autoplay", "--rules", "fair", "--games", "20", "--seed", "1", "--threads", "2", "--json"});
    const auto score = nlohmann::json::parse(run.output);
    EXPECT_EQ(score["games"], 20);
    EXPECT_EQ(score["wins"], 20);
    EXPECT_TRUE(score["seconds"].is_number());
    EXPECT_EQ(run.errors, "");
    EXPECT_THAT(runCli({"autoplay", "--rules", "no-guess", "--games", "20"}).output,
                HasSubstr("Won 20 of 20 games: 100.00% (95% confidence: 83.89% to 100.00%)"));
    EXPECT_EQ(runCli({"autoplay", "--games", "0"}).status, 2);
    EXPECT_EQ(runCli({"autoplay", "--threads", "0"}).status, 2);
}

TEST(GenerateNoGuess, PrintsTheDealtBoard) {
    const Layout layout = deal({expert, Rules::NoGuess, FirstClick::Opening, {3, 2}, Seed{5}}).value();
    EXPECT_EQ(
        runCli({"generate", "--difficulty", "expert", "--rules", "no-guess", "--start", "3,2", "--seed", "5"}).output,
        toText(Board{layout, Cell{3, 2}}));
}

TEST(GenerateNoGuess, SaysSoWhenNoneIsFound) {
    for (const char* command : {"generate", "autoplay"}) {
        const Finished run = runCli({command, "--difficulty", "2x2/1", "--rules", "no-guess"});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.errors, HasSubstr("try fewer mines, or --rules random"));
        EXPECT_EQ(run.output, "");
    }
}

}  // namespace
}  // namespace minesweeper
