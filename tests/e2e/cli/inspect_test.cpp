#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "support/process.hpp"
#include "support/wandering_win.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

const std::string shortReplay =
    "Player: \xC9\xA8\xC0\xD7\x1B[2J{0}\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n"
    "0.000 lc (8 8)\n0.000 lr (8 8)\n0.400 lc (40 8)\n0.500 lr (40 8)\n";

nlohmann::json inspected(const std::string& path) {
    const Finished run = runCli({"inspect", path, "--json"});
    EXPECT_EQ(run.errors, "");
    return nlohmann::json::parse(run.output);
}

TEST(Inspect, MatchesOtherProgramsOnRealFiles) {
    SKIP_WITHOUT_SHARED_DATA();
    const std::filesystem::path folder = sharedFolder() / "replays";
    const nlohmann::json expected = nlohmann::json::parse(contentsOf(folder / "expected.json"));
    for (const auto& file : expected.items()) {
        const nlohmann::json figures = inspected(toText(folder / file.key()));
        for (const auto& figure : file.value().items()) {
            EXPECT_EQ(figures.at(figure.key()), figure.value()) << file.key() << ": " << figure.key();
        }
    }
}

TEST(Inspect, PrintsTheFiguresOfAReplay) {
    const TemporaryFolder folder;
    const std::string path = folder.write("扫雷.RAWVF", shortReplay);
    EXPECT_EQ(runCli({"inspect", path, "--json"}).output,
              R"({"width":3,"height":1,"mines":1,"bbbv":2,"openings":0,"islands":2,"zini":2,"won":true,"time_ms":500,)"
              R"("bbbv_solved":2,"left":2,"right":0,"double":0,"player":"扫雷?[2J{0}","bbbv_per_second":4.0,"ioe":1.0,)"
              R"("correctness":1.0,"throughput":1.0,"stnb":0.0,"rqp":0.125,"path":32.0,"estimated_seconds":0.5,)"
              R"("qg":0.15389305166811454,"clicks_per_second":4.0,"effective_per_second":4.0,"no_flags":true})"
              "\n");
    const std::string text = runCli({"inspect", path}).output;
    EXPECT_THAT(text, testing::StartsWith("Game 3x1/1, won, played by 扫雷?[2J{0}\n"));
    EXPECT_THAT(text, HasSubstr("3BV/s          4.00  Speed"));
    EXPECT_THAT(text, HasSubstr("STNB              -"));
    EXPECT_THAT(runCli({"inspect", path, "--lang", "zh"}).output, HasSubstr("胜利"));
}

TEST(Inspect, AnswersEachBoardAsItArrives) {
    Process process({programPath("minesweeper-cli"), "inspect", "-", "--json"});
    process.send("3x1/1\n*..\n");
    const std::string first = R"({"width":3,"height":1,"mines":1,"bbbv":1,"openings":1,"islands":0,"zini":1})"
                              "\n";
    ASSERT_TRUE(eventually([&] { return process.output() == first; }));
    process.send("\n.*.\n");
    const Finished run = process.finish();
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.output.substr(first.size()), HasSubstr(R"("bbbv":2)"));
}

TEST(Inspect, BadInputGetsOneLineAndStatusOne) {
    const TemporaryFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases{
        {folder.write("a.evf", "\3\1"), "a.evf: byte 2: the file ends too soon"},
        {folder.write("a.avf", ""), "a.avf: the file is empty"},
        {folder.write("a.rawvf", shortReplay + "0.600 lc (\x1B"), "a.rawvf: line 12: \"0.600 lc (?\" is not an event"},
        {folder.write("a.txt", "2x1/1\n?1\n"), "a.txt: line 1: this is a position"},
        {toText(folder.path() / "none.rmv"), "none.rmv: there is no such file"},
    };
    for (const auto& [path, cause] : cases) {
        const Finished run = runCli({"inspect", path});
        EXPECT_EQ(run.status, 1) << cause;
        EXPECT_THAT(run.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1) << run.errors;
        EXPECT_EQ(run.output, "");
    }
}

TEST(Convert, GoesFromAReplayToEveryFormat) {
    const TemporaryFolder folder;
    const std::string replay = folder.write("in.rawvf", shortReplay);
    const auto converted = [&](const std::string& in, const std::string& name) {
        std::string out = toText(folder.path() / name);
        const Finished run = runCli({"convert", in, out});
        EXPECT_EQ(run.status, 0) << run.errors;
        EXPECT_EQ(run.output, "");
        return out;
    };
    EXPECT_EQ(inspected(converted(converted(replay, "a.EVF"), "a.rawvf")), inspected(replay));
    EXPECT_EQ(contentsOf(toPath(converted(replay, "a.txt"))), "3x1/1 start 0,0\n.*.\n");
    EXPECT_EQ(runCli({"convert", converted(converted(replay, "a.mbf"), "a.mine"), "-"}).output, "3x1/1\n.*.\n");
}

TEST(Convert, NeverReplacesItsInputUnderAnyName) {
    const TemporaryFolder folder;
    const std::string replay = folder.write("in.rawvf", shortReplay);
    std::filesystem::create_symlink(replay, folder.path() / "soft.evf");
    std::filesystem::create_hard_link(replay, folder.path() / "hard.txt");
    for (const char* const name : {"in.rawvf", "./in.rawvf", "soft.evf", "hard.txt"}) {
        const Finished run = runCli({"convert", replay, folder.path() / name});
        EXPECT_EQ(run.status, 1) << name;
        EXPECT_THAT(run.errors, HasSubstr("this is the file that is being converted")) << name;
        EXPECT_EQ(contentsOf(folder.path() / name), shortReplay) << name;
    }
}

// To open a pipe that nobody writes to would wait for ever.
TEST(Convert, NeverOpensOrReplacesTheDatabase) {
    const TemporaryFolder folder;
    const std::filesystem::path database = folder.path() / "minesweeper.db";
    const std::filesystem::path link = folder.path() / "link.txt";
    ASSERT_EQ(mkfifo(database.c_str(), 0600), 0);
    std::filesystem::create_symlink(database, link);
    for (const Words& words :
         {Words{"convert", database, "-"}, Words{"convert", link, "-"}, Words{"convert", "-", link}})
        EXPECT_THAT(runCli(words).errors, HasSubstr("the game keeps its own data in this file"));
}

TEST(Convert, WritesAndReadsShareCodes) {
    const std::string boards = "5x4/4 start 0,2\n.....\n..*.*\n.....\n..**.\n\n2x1/1\n*.\n";
    const Finished run = runCli({"convert", "-", "-", "--code"}, boards);
    EXPECT_THAT(run.output, testing::MatchesRegex("5x4:0,2,m0b0b8\n2x1:m.\n"));
    EXPECT_EQ(runCli({"convert", "-", "-"}, run.output).output, boards);

    const TemporaryFolder folder;
    EXPECT_EQ(runCli({"convert", "-", folder.path() / "a.evf", "--code"}, boards).status, 2);
    EXPECT_THAT(runCli({"convert", "-", "-", "--code"}, "2x1/1\n?1\n").errors, HasSubstr("this is a position"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Convert, ReadsPostedTextAndReplaysFromStandardInput) {
    EXPECT_EQ(runCli({"convert", "-", "-"}, "Stuck:\n```\n2\n# # #\n1 2 1\n```\n").output, "3x2/2\n???\n121\n");
    const std::string rawvf = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n*00\nEvents:\n0.0 lc (40 8)\n0.0 lr (40 8)\n";
    EXPECT_EQ(runCli({"convert", "-", "-"}, rawvf).output, "3x1/1 start 2,0\n*..\n");
}

TEST(Convert, KeepsSeveralBoardsOnlyInText) {
    const TemporaryFolder folder;
    const std::string two = "Title\n√ □\n\n2x1/1\n① □\n";
    EXPECT_EQ(runCli({"convert", "-", "-"}, two).output, "2x1/1\n*.\n\n2x1/1\n1?\n");
    const Finished run = runCli({"convert", "-", toText(folder.path() / "a.mine")}, two);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, HasSubstr("a.mine: this format holds one board, but - has several"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Fewest, GivesTheMovesOfABoardAndRefusesAPosition) {
    EXPECT_EQ(
        runCli({"fewest", "-", "--json"}, "3x1/1\n.*.\n").output,
        R"({"clicks":2,"exact":true,"lower_bound":2,"moves":[{"do":"reveal","cell":[0,0]},{"do":"reveal","cell":[2,0]}]})"
        "\n");
    const Finished refused = runCli({"fewest", "-"}, "3x1/1\n1??\n");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, testing::HasSubstr("position"));
}

TEST(Challenge, IsWrittenByConvertAndReadWhereverAReplayIs) {
    const TemporaryFolder folder;
    const Recording game = wanderingWin(beginner, 1);
    const std::string file = (folder.path() / "game.evf").string();
    writeDocument(file, game);
    const std::string line = runCli({"convert", file, "-", "--challenge"}).output;
    const std::string link = "<https://example.org/#c=" + line.substr(0, line.size() - 1) + ">";
    const std::string time = "\"time_ms\":" + std::to_string(game.log.back().time.count());
    EXPECT_THAT(runCli({"inspect", "-", "--json"}, line).output, testing::HasSubstr(time));
    EXPECT_THAT(runCli({"inspect", link, "--json"}).output, testing::HasSubstr(time));
    EXPECT_THAT(runCli({"fewest", link, "--json"}).output, testing::HasSubstr(R"("lost":[{"time_ms":)"));
    EXPECT_EQ(runCli({"import", link, "--data-dir", folder.path().string()}).status, 0);
    EXPECT_EQ(runCli({"convert", "-", "-", "--challenge"}, "*..\n").status, 1);
}

}  // namespace
}  // namespace minesweeper
