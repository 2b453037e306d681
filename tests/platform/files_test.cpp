#include <gmock/gmock.h>

#include "platform/input_file.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> linesOfFileWith(std::string_view bytes) {
    const TemporaryFolder folder;
    InputFile file(toPath(folder.write("lines.txt", bytes)));
    std::vector<std::string> lines;
    while (const std::optional<std::string> line = file.readLine()) lines.push_back(*line);
    return lines;
}

TEST(InputFile, GivesLinesAsUtf8) {
    EXPECT_THAT(linesOfFileWith(""), ElementsAre());
    EXPECT_THAT(linesOfFileWith("a\r\nb\rc\n\nd"), ElementsAre("a", "b", "c", "", "d"));
    EXPECT_THAT(linesOfFileWith("\xC9\xA8\xC0\xD7\n"), ElementsAre("扫雷"));
    EXPECT_THAT(linesOfFileWith("\xFF\xFE*\0\r\0\n\0\x6B\x62"s), ElementsAre("*", "扫"));
    EXPECT_THAT(linesOfFileWith("\xFF\xFE\x6B\x62"s), ElementsAre("扫"));
}

TEST(InputFile, RefusesWhatItCannotRead) {
    const TemporaryFolder folder;
    const std::filesystem::path large = toPath(folder.write("large", ""));
    std::filesystem::resize_file(large, (maxFileMiB << 20) + 1);
    EXPECT_EQ(refusalOf([&] { return InputFile(large); }), "it is larger than the limit of 64 MiB");
    EXPECT_EQ(refusalOf([&] { return InputFile(folder.path() / "none"); }), "there is no such file");
    EXPECT_EQ(refusalOf([&] { return InputFile(folder.path()); }), "this is a folder, not a file");
}

TEST(OutputFile, ReplacesAFileAndLeavesNothingElse) {
    const TemporaryFolder folder;
    const std::filesystem::path path = folder.path() / toPath("扫雷.evf");
    for (const std::string& bytes : {"a long one"s, "\0\r\n\x1A"s, ""s}) {
        writeWholeFile(path, bytes);
        EXPECT_EQ(contentsOf(path), bytes);
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }
}

TEST(OutputFile, RefusesWithTheCause) {
    const TemporaryFolder folder;
    const auto refusalAt = [](const std::filesystem::path& path, std::size_t size) {
        return refusalOf([&] { writeWholeFile(path, std::string(size, 'x')); });
    };
    EXPECT_THAT(refusalAt(folder.path() / "none" / "a", 1), HasSubstr("it cannot be written ("));
    EXPECT_THAT(refusalAt(folder.path(), 1), HasSubstr("this is a folder"));
    EXPECT_THAT(refusalAt(folder.path() / "a", (maxFileMiB << 20) + 1), HasSubstr("limit of 64 MiB"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace minesweeper
