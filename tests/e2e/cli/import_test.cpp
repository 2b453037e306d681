#include <gmock/gmock.h>

#include "replay/formats/bytes.hpp"
#include "replay/formats/files.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

std::string rawvfWonIn(const std::string& seconds) {
    return "Timestamp: 06/03/2021 11:14:31 PM\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n"
           "0.0 lc (8 8)\n0.0 lr (8 8)\n0.4 lc (40 8)\n" +
           seconds + " lr (40 8)\n";
}

std::string outputIn(const std::string& zone, const TemporaryFolder& folder, Words words) {
    words.insert(words.begin(), programPath("minesweeper-cli"));
    words.insert(words.end(), {"--lang", "en", "--data-dir", folder.path() / "data"});
    return runToEnd(words, {}, {"TZ=" + zone}).output;
}

TEST(ImportCommand, ADateWithNoZoneIsShownAsWrittenAndIsOneGameInEveryZone) {
    const TemporaryFolder folder;
    const std::string file = folder.write("game.rawvf", rawvfWonIn("2.0"));
    for (const std::string zone : {"CST-8", "UTC0", "PST8PDT"}) {
        EXPECT_THAT(outputIn(zone, folder, {"import", file, "--json"}), HasSubstr(R"("id":1,)")) << zone;
        EXPECT_THAT(outputIn(zone, folder, {"history"}), HasSubstr("23:14")) << zone;
    }
}

TEST(ImportCommand, TakesEveryGameOfASet) {
    ByteWriter set;
    set.u8(0).u16(0);
    for (const std::string seconds : {"2.0", "3.0"}) {
        const std::string game = toBytes(readNotation(rawvfWonIn(seconds)), FileFormat::Evf);
        set.text(seconds).u32(std::ssize(game)).put(game);
    }
    const TemporaryFolder games;
    const TemporaryFolder folder;
    const std::string file = games.write("day.evfs", set.bytes());
    EXPECT_THAT(outputIn("UTC0", folder, {"import", games.path()}), HasSubstr("2 games imported"));
    EXPECT_THAT(outputIn("UTC0", folder, {"history", "--json"}),
                testing::AllOf(HasSubstr(R"("time_ms":2000)"), HasSubstr(R"("time_ms":3000)")));
    EXPECT_EQ(std::ranges::count(runCli({"review", file, "--json"}).output, '\n'), 2);
}

TEST(ImportCommand, AnotherProgramsGameIsExportedAsConverted) {
    const TemporaryFolder folder;
    outputIn("UTC0", folder, {"import", folder.write("in.rawvf", "Program: Other\n" + rawvfWonIn("2.0"))});
    outputIn("UTC0", folder, {"export", "1", folder.path() / "out.evf"});
    EXPECT_EQ(recordingIn(readDocument(folder.path() / "out.evf")).facts.source.value().name, "Other");
}

}  // namespace
}  // namespace minesweeper
