#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "replay/formats/files.hpp"
#include "support/boards.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

TEST(HintCommand, PrintsTheProofAsJson) {
    const Finished run = runCli({"hint", "-", "--json"}, "4x1/1\n1F1?\n");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.output, testing::StartsWith(R"({"cell":[3,0],"is":"safe","odds":0.0,"because":[[2,0]],)"
                                                R"("given":[[1,0]],"uses_mine_count":false,"wrong_flags":[],)"
                                                R"("pattern":"one-number","text":")"));
    EXPECT_THAT(run.output, testing::AllOf(HasSubstr("the 1 at (2,0)"), HasSubstr("the cell (3,0) is safe")));
}

TEST(HintCommand, DrawsTheMarksForPeopleInEitherLanguage) {
    EXPECT_THAT(runCli({"hint", "-"}, "3x2/1\n???\n11?\n").output, HasSubstr("0 | ?~ ?~ ?+\n    1 | 1A 1B ?+\n"));
    EXPECT_THAT(runCli({"hint", "-", "--lang", "zh"}, "3x2/1\n???\n11?\n").output, HasSubstr("是安全的"));
}

TEST(HintCommand, TakesTheProofNearACell) {
    constexpr std::string_view position = "9x1/3\n1?1???1?1\n";
    EXPECT_THAT(runCli({"hint", "-", "--json", "--near", "8,0"}, position).output, HasSubstr(R"("cell":[5,0])"));
    EXPECT_EQ(runCli({"hint", "-", "--near", "9,0"}, position).status, 2);
}

TEST(HintCommand, ExplainsTheCellThatIsAskedAbout) {
    const auto about = [](const std::string& cell, std::string_view position) {
        return nlohmann::json::parse(runCli({"hint", "-", "--json", "--cell", cell}, position).output);
    };
    const nlohmann::json mine = about("0,0", "3x2/2\n???\n121\n");
    EXPECT_EQ(mine.at("is"), "mine");
    EXPECT_EQ(mine.at("pattern"), "1-2");
    EXPECT_EQ(mine.at("because").dump(), "[[1,1],[2,1]]");
    EXPECT_EQ(about("1,0", "3x2/2\n???\n121\n").at("is"), "safe");
    const nlohmann::json guess = about("0,0", "9x2/2\n?10001???\n?10001???\n");
    EXPECT_EQ(guess.at("is"), "guess");
    EXPECT_EQ(guess.at("odds"), 0.5);
    EXPECT_EQ(guess.at("pocket").dump(), "[[0,0],[0,1]]");

    const Finished open = runCli({"hint", "-", "--cell", "0,0"}, "2x1/1\n1?\n");
    EXPECT_EQ(open.status, 1);
    EXPECT_THAT(open.errors, HasSubstr("already open"));
    EXPECT_EQ(runCli({"hint", "-", "--cell", "2,0"}, "2x1/1\n1?\n").status, 2);
    EXPECT_EQ(runCli({"hint", "-", "--cell", "1,0", "--near", "1,0"}, "2x1/1\n1?\n").status, 2);
}

TEST(GradeFlag, DealsWhatInspectThenReports) {
    for (const std::string grade : {"basic", "patterns", "chains", "counting"}) {
        const Finished board = runCli({"generate", "--difficulty", "intermediate", "--grade", grade, "--seed", "1"});
        EXPECT_EQ(nlohmann::json::parse(runCli({"inspect", "-", "--json"}, board.output).output).at("grade"), grade);
    }
    EXPECT_THAT(runCli({"inspect", "-", "--json"}, "2x2/1 start 1,1\n*.\n..\n").output, HasSubstr(R"("grade":null)"));
    EXPECT_EQ(runCli({"generate", "--grade", "basic", "--rules", "fair"}).status, 2);
    EXPECT_EQ(runCli({"generate", "--rules", "random", "--grade", "basic"}).status, 2);
    EXPECT_EQ(runCli({"generate", "--grade", "hard"}).status, 2);
    EXPECT_THAT(runCli({"generate", "--difficulty", "4x1/1", "--grade", "chains"}).errors, HasSubstr("grade chains"));
}

TEST(HintCommand, AnswersEachPositionAsItArrives) {
    Process process({programPath("minesweeper-cli"), "hint", "-", "--json"});
    process.send("2x2/1\n??\n11\n");
    ASSERT_TRUE(eventually([&] { return process.output().find(R"("is":"guess","odds":0.5)") != std::string::npos; }));
    process.send("\n2x1/1\n1?\n");
    ASSERT_TRUE(eventually([&] { return process.output().find(R"(null,"is":"finished")") != std::string::npos; }));
    EXPECT_EQ(process.finish().status, 0);
}

TEST(CoachCommands, RefuseBadInputInOneLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"hint", "2x1/1\n2?\n", "impossible"},         {"hint", "3x1/2\n?1?\n", "impossible"},
        {"hint", "2x1/1\n*.\n", "this is a board"},    {"hint", "", "minesweeper-cli: "},
        {"review", "2x1/1\n*.\n", "a replay such as"}, {"review", "2x1/1\n1?\n", "this is a position"},
    };
    for (const auto& [command, input, cause] : cases) {
        const Finished run = runCli({command, "-", "--json"}, input);
        EXPECT_EQ(run.status, 1) << input;
        EXPECT_EQ(run.output, "");
        EXPECT_THAT(run.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1);
    }
    const TemporaryFolder folder;
    EXPECT_EQ(runCli({"review", folder.write("broken.evf", "\x03garbage")}).status, 1);
    EXPECT_EQ(runCli({"review", (folder.path() / "missing.evf").string()}).status, 1);
    EXPECT_EQ(runCli({"review"}).status, 2);
    EXPECT_EQ(runCli({"hint"}).status, 2);
}

TEST(ReviewCommand, JudgesEachReveal) {
    const Layout layout = layoutFrom({".*..*"});
    const Recording recording{{layout.difficulty()},
                              {{GameTime(0), Deal{std::make_shared<const Layout>(layout)}},
                               {GameTime(0), Move{MoveKind::Reveal, {0, 0}}},
                               {GameTime(1500), Move{MoveKind::Reveal, {1, 0}}}}};
    const TemporaryFolder folder;
    const std::string file = folder.write("lost.evf", toBytes(recording, FileFormat::Evf));
    EXPECT_EQ(runCli({"review", file, "--json"}).output,
              R"({"reveals":[{"cell":[0,0],"time_ms":0,"odds":0.4,"verdict":"first","hit_mine":false,)"
              R"("unavoidable":false,"safest":0.4,"mistake":false,"pattern":null},)"
              R"({"cell":[1,0],"time_ms":1500,"odds":1.0,"verdict":"known-mine","hit_mine":true,)"
              R"("unavoidable":false,"safest":0.3333333333333333,"mistake":true,"pattern":"one-number"}]})"
              "\n");
    EXPECT_THAT(runCli({"review", file}).output,
                HasSubstr("1.500 s, (1,0): This cell had to be a mine. It hit a mine.\n"));
}

TEST(ReviewCommand, ReadsTheReplayOfAnotherProgram) {
    SKIP_WITHOUT_SHARED_DATA();
    const Finished run = runCli({"review", (sharedFolder() / "replays/arbiter-expert-01.avf").string(), "--json"});
    const nlohmann::json reveals = nlohmann::json::parse(run.output).at("reveals");
    EXPECT_GT(reveals.size(), 100U);
    EXPECT_EQ(reveals.at(0).at("verdict"), "first");
}

}  // namespace
}  // namespace minesweeper
