#include <gmock/gmock.h>

#include "dealing/random_deal.hpp"
#include "support/boards.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

TEST(Generate, PrintsTheBoardOfEachSeedInTurn) {
    const auto boardOf = [](Seed seed) {
        return toText(Board{dealRandom({.difficulty = expert, .start = {3, 2}, .seed = seed}), Cell{3, 2}});
    };
    const Finished run =
        runCli({"generate", "--difficulty", "expert", "--start", "3,2", "--seed", "5", "--count", "2"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.output, boardOf(Seed{5}) + "\n" + boardOf(Seed{6}));
}

TEST(Generate, PrintsJson) {
    EXPECT_EQ(runCli({"generate", "--difficulty", "2x1/1", "--seed", "3", "--json"}).output,
              R"({"width":2,"height":1,"mines":1,"start":[1,0],"seed":3,"mine_cells":[[0,0]]})"
              "\n");
}

TEST(Generate, KeepsToARangeOfBbbv) {
    EXPECT_EQ(runCli({"generate", "--difficulty", "4x1/1", "--start", "0,0", "--bbbv", "1-1"}).output,
              "4x1/1 start 0,0\n...*\n");
}

TEST(CommandLine, HelpLooksTheSameWithEveryVersionOfItsLibrary) {
    EXPECT_EQ(runCli({"convert", "--help"}).output,
              "Write a board, a position or a replay in another format\n"
              "Usage: minesweeper-cli convert [FLAGS] IN OUT\n"
              "\nArguments:\n"
              "  IN                          The file to read; - reads text from standard input\n"
              "  OUT                         The file to write: .evf, .rawvf, .mbf, .mine or .txt\n"
              "\nFlags:\n"
              "  -h,--help                   Show this help\n"
              "  --mines N                   The total of mines, for a position that does not give it\n"
              "  --code                      Write the board as a share code, which also opens in Tatham's Mines\n"
              "  --challenge                 Write a replay as the code of a challenge\n");
    const std::string chinese = runCli({"--help", "--lang", "zh"}).output;
    EXPECT_THAT(chinese, HasSubstr("用法: minesweeper-cli [选项] 命令\n"));
    EXPECT_THAT(chinese, HasSubstr("\n  --lang L                    en, "));
    EXPECT_THAT(chinese, HasSubstr("\n命令:\n  generate  "));
}

TEST(CommandLine, WrongUsageGetsOneLineAndStatusTwo) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{}, "a command is needed"},
        {{"dance"}, "unknown argument \"dance\""},
        {{"generate", "--fast"}, "unknown argument \"--fast\""},
        {{"generate", "--seed"}, "--seed needs one value"},
        {{"generate", "--seed", "-1"}, "from 0 to 18446744073709551615"},
        {{"generate", "--difficulty", "5x5/0"}, "the number of mines must be from 1 to 24"},
        {{"generate", "--difficulty", "5x5/25"}, "from 1 to 24"},
        {{"generate", "--difficulty", "5x5/99"}, "from 1 to 24"},
        {{"generate", "--difficulty", "tough"}, "easy, medium, hard"},
        {{"generate", "--difficulty", ""}, "easy, medium, hard"},
        {{"generate", "--start", "10,0"}, "--start: the column must be from 0 to 9"},
        {{"generate", "--count", "0"}, "--count: the count must be from 1"},
        {{"generate", "--bbbv", "many"}, "--bbbv: a range is written MIN-MAX"},
        {{"generate", "--bbbv", "20-10"}, "the highest 3BV must be from 20"},
        {{"generate", "--bbbv", "91-99"}, "no 10x10/10 board has a 3BV above 90"},
        {{"generate", "--lang", "zh", "--difficulty", "0x5/1"}, "宽度必须在 1 到 1000 之间"},
        {{"generate", "--lang", "xx"}, "not one of en, "},
    };
    for (const auto& [arguments, cause] : cases) {
        const Finished run = runCli(arguments);
        EXPECT_EQ(run.status, 2) << cause;
        EXPECT_THAT(run.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1) << run.errors;
        EXPECT_EQ(run.output, "");
    }
}

TEST(Generate, MakesPuzzlesWhoseStepsInspectGives) {
    const std::string puzzle = runCli({"generate", "--puzzle", "3", "--seed", "1"}).output;
    EXPECT_THAT(puzzle, testing::StartsWith("5x5/8 puzzle\n"));
    EXPECT_THAT(runCli({"inspect", "-", "--steps"}, puzzle).output, HasSubstr("Widths: "));
    EXPECT_THAT(
        runCli({"inspect", "-", "--steps", "--json"}, "5x5/7 puzzle\n...*1\n22...\n**2.*\n3*3.3\n1..**\n").output,
        HasSubstr(R"("widths":[2,1,2,2,1,1])"));
    EXPECT_THAT(runCli({"inspect", "-", "--steps", "--json"}, "3x2/1 start 2,0\n*..\n...\n").output,
                HasSubstr(R"("widths":null)"));
    EXPECT_EQ(runCli({"generate", "--puzzle", "11"}).status, 2);
    EXPECT_EQ(runCli({"generate", "--puzzle", "1", "--difficulty", "easy"}).status, 2);
}

TEST(Puzzles, ArePrintedByLevelOrByDay) {
    EXPECT_EQ(std::ranges::count(runCli({"puzzles"}).output, '/'), 1000);
    EXPECT_EQ(std::ranges::count(runCli({"puzzles", "--level", "2", "--json"}).output, '\n'), 100);
    EXPECT_THAT(runCli({"puzzles", "--daily", "2027-01-04"}).output, testing::StartsWith("5x5/"));
    EXPECT_THAT(runCli({"puzzles", "--daily", "2027-01-10"}).output, testing::StartsWith("7x7/"));
    EXPECT_EQ(runCli({"puzzles", "--level", "2", "--daily", "2027-01-04"}).status, 2);
}

}  // namespace
}  // namespace minesweeper
