#include <gmock/gmock.h>

#include "platform/encoding.hpp"
#include "platform/system.hpp"
#include "replay/samples.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

constexpr std::array anyNames{"a.txt",  "a",     "a.md",  "a.mine", "a.rawvf", "a.evf",
                              "a.evfs", "a.avf", "a.rmv", "a.mvf",  "a.mbf"};

Document readUnderName(const char* name, std::string_view bytes) {
    const TemporaryFolder folder;
    return readDocument(toPath(folder.write(name, bytes)));
}

TEST(Pasted, TextIsReadByItsContentUnderAnyName) {
    const std::vector<std::pair<std::string, Document>> cases{
        {"4x2x3\n!--*\n1221", positionFrom("4x2/3\nF??F\n1221")},
        {"2\n# # #\n1 2 1", positionFrom("3x2/2\n???\n121")},
        {"5x3x2\n*....\n..*..\n.....", Board{sampleLayout(), {}}},
        {"5x3x2\nFHH10\nHH?10\nHHH10\n", Board{sampleLayout(), {}}},
        {"5x3:4,1,u8100", Board{sampleLayout(), Cell{4, 1}}},
        {decodeTextFile(sampleRawvf()), parseDocument(decodeTextFile(sampleRawvf()), FileFormat::Rawvf)},
    };
    for (const auto& [text, expected] : cases) {
        for (const char* const name : anyNames) EXPECT_EQ(readUnderName(name, text), expected) << name << '\n' << text;
    }
    for (const char* const name : anyNames)
        EXPECT_EQ(recordingIn(readUnderName(name, sampleRawvf())).facts.player, sampleName) << name;
}

TEST(Pasted, AFaultIsNamedUnderAnyName) {
    for (const char* const name : anyNames) {
        EXPECT_THAT(refusalOf([&] { return readUnderName(name, "3x2/2\n###\n12"); }),
                    testing::HasSubstr("line 3: this row has 2 cells"))
            << name;
        EXPECT_THAT(refusalOf([&] { return readUnderName(name, "3x2x2\n###\n121\n###"); }),
                    testing::HasSubstr("line 4: the header gives a height of 2, but there are more rows"))
            << name;
    }
    EXPECT_THAT(refusalOf([] { return readUnderName("a.evf", sampleEvf(4).substr(0, 30)); }),
                testing::HasSubstr("ends too soon"));
    EXPECT_EQ(readUnderName("a.mine", "3x2x1\nz1\n\n"), Document(positionFrom("3x2/1\n?1?\n???")));
}

TEST(Pasted, TheTextOfARawvfIsItsReplay) {
    const Log log = std::get<Recording>(parseDocument(sampleRawvf(), FileFormat::Rawvf)).log;
    const std::string withoutVersion = sampleRawvf().substr(sampleRawvf().find('\n') + 1);
    for (const std::string& text : {sampleRawvf(), withoutVersion, "My best:\n```\n" + sampleRawvf() + "```\n"}) {
        EXPECT_EQ(std::get<Recording>(readPasted(text)).log, log);
    }
    EXPECT_EQ(readPasted("Board:\n*....\n..*..\n....."), Document(Board{sampleLayout(), {}}));
}

TEST(Pasted, APositionMayLackItsTotal) {
    const auto tilesOf = [](std::string_view text, Wanted wanted) {
        return Position(std::get<PositionWithoutTotal>(readNotation(text, wanted)).tiles, 3);
    };
    EXPECT_EQ(tilesOf("###\n121", Wanted::Anything), positionFrom("3x2/3\n???\n121"));
    EXPECT_EQ(tilesOf("*##\n121", Wanted::Anything), positionFrom("3x2/3\nF??\n121"));
    EXPECT_EQ(tilesOf("*##\n11#", Wanted::Position), positionFrom("3x2/3\nF??\n11?"));
    EXPECT_TRUE(std::holds_alternative<Board>(readNotation("*##\n11#")));
    EXPECT_THAT(refusalOf([] { return readNotation("*..\n...", Wanted::Position); }), testing::HasSubstr("is a board"));
}

TEST(Pasted, OurOwnFilesAreRefusedWhateverTheyHold) {
    for (const char* const name : {"minesweeper.db", "minesweeper.db-wal", "minesweeper.db-shm", "games.lock",
                                   "database.lock", "minesweeper-2027-01-01.db", "Minesweeper (1).DB"}) {
        const TemporaryFolder folder;
        EXPECT_THAT(refusalOf([&] { return readPasted(folder.write(name, "2x1/1\n*.")); }),
                    testing::HasSubstr("the game keeps its own data in this file"))
            << name;
    }
}

TEST(Pasted, APathOpensItsFile) {
    const TemporaryFolder folder;
    const std::string path = folder.write("my 雷.evf", sampleEvf(4));
    const std::string parent = toText(folder.path());
    const std::string uri = (parent.starts_with('/') ? "" : "/") + parent + "/my%20%E9%9B%b7.evf";
    for (const std::string& text : {path, " " + path + "\r\n", '"' + path + '"', "'" + path + "' ", "file://" + uri,
                                    "file://localhost" + uri + "\r\n", "copy\nfile://" + uri + '\n'}) {
        EXPECT_EQ(readPasted(text), parseDocument(sampleEvf(4), FileFormat::Evf)) << text;
    }
    const auto refusalOfPaste = [](const std::string& text) { return refusalOf([&] { return readPasted(text); }); };
    EXPECT_EQ(refusalOfPaste(path + "x"), path + "x: there is no such file");
    EXPECT_EQ(refusalOfPaste(parent), parent + ": this is a folder, not a file");
    EXPECT_EQ(refusalOfPaste(path + '\n' + path), "this names 2 files; paste one at a time");
    EXPECT_EQ(refusalOfPaste("-"), "there is no board or position in it");
    EXPECT_EQ(refusalOfPaste(""), "there is no board or position in it");
}

TEST(Pasted, EveryCollectedFormIsRead) {
    SKIP_WITHOUT_SHARED_DATA();
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sharedFolder())) {
        if (entry.path().extension() != ".clean") continue;
        ++count;
        const std::string text = contentsOf(std::filesystem::path(entry.path()).replace_extension(".txt"));
        EXPECT_EQ(toBytes(readPasted(text), FileFormat::Notation), contentsOf(entry.path())) << text;
        for (const char* const name : anyNames) EXPECT_EQ(readUnderName(name, text), readPasted(text)) << name << text;
    }
    EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace minesweeper
