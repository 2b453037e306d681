#include <gmock/gmock.h>

#include "support/boards.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

Board firstBoardIn(std::string_view text) { return toBoard(readDiagrams(text).front()); }

TEST(Notation, WritesWhatItReads) {
    const std::string board = "5x3/2 start 4,2\n*....\n..*..\n.....\n";
    const std::string position = "5x3/2\nF??10\n???10\n???10\n";
    EXPECT_EQ(toText(firstBoardIn(board)), board);
    EXPECT_EQ(toText(positionFrom(position)), position);
}

TEST(Notation, ReadsBoardsAsPeopleTypeThem) {
    for (const char* const text : {
             "3X2/1\r\n*..\r\n...",
             "3x2/1\r*..\r...\r",
             "\xEF\xBB\xBF 3 × 2 / 1 \n\t* . .\n .\t.\t. \n\n\n",
             "\n\nMy board\n\n# a comment\n3x2/1\n\n*..\n...\n",
             "3x2 with one mine\n3x2/1\n*..\n...\n",
             "*** 1 ***\n3x2/1\n*..\n...\n",
             "2024\n\n3x2/1\n*..\n...\n",
             "Board no. 1\n*..\n...\n",
             "*..\n…\n",
             "３ｘ２／１\n＊。。\n．．．\n",
             "√①■\n①①■\n",
             "√□□\n□□□\n",
             "3x2/1\n⚑①■\n①①■\n",
             "*00\n000\n",
         }) {
        EXPECT_EQ(firstBoardIn(text).layout, layoutFrom({"*..", "..."})) << text;
    }
    EXPECT_EQ(firstBoardIn("3x2/1  START 2 , 1\n*..\n...").start, (Cell{2, 1}));
    EXPECT_EQ(positionFrom("3x2/1\n⚑ ① ■\nf □ 0"), positionFrom("3x2/1\nF10\nF?0"));
}

TEST(Notation, ReadsSeveralAndGivesEachAtItsLastRow) {
    EXPECT_EQ(readDiagrams("2x1/1\n*.\n\n.*\n..\n\ntitle\n2x1/1\n?1\n2x1/1\n1?").size(), 4);
    NotationReader reader;
    reader.feed("2x1/1");
    EXPECT_FALSE(reader.next());
    reader.feed("?1");
    EXPECT_TRUE(reader.next());
}

TEST(Notation, NamesTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "there is no board"},
        {"just words", "there is no board"},
        {"3x2/1\n*..\n..", "line 3: this row has 2 cells, but the width is 3"},
        {"3x2/1\n*..", "line 1: the header gives a height of 2, but the rows end after 1"},
        {"3x1/1\n*..\n...", "line 3: the header gives a height of 1, but there are more rows"},
        {"3x2/2\n*..\n...", "line 1: the header's number of mines is 2, but the rows show 1"},
        {"3x2/1\n*..\n.z.", "line 3: \"z\" is not a cell"},
        {"*z.\n*..\n...", "line 1: \"z\" is not a cell"},
        {"3x2\n*..\n...", "line 1: \"3x2\" is not a header"},
        {"1001x2/1", "line 1: the width must be from 1 to 1000, not \"1001\""},
        {"3x2/1 start 3,0\n*..\n...", "line 1: the column must be from 0 to 2"},
        {"3x2/1 start 0,0\n*..\n...", "the start 0,0 is a mine"},
        {"*20\n110", "line 1: cell 1,0 shows 2, but the mines around it number 1"},
        {"...\n...", "the number of mines must be from 1 to 5"},
        {"*F.", "needs a header"},
        {"2x1/1\n?1", "this is a position"},
        {std::string(1001, '*'), "each side must be from 1 to 1000"},
    };
    for (const auto& each : cases) {
        EXPECT_THAT(refusalOf([&] { return firstBoardIn(each.first); }), HasSubstr(each.second)) << each.first;
    }
    EXPECT_THAT(refusalOf([] { return positionFrom("3x1/1\n?2."); }), HasSubstr("line 2: in a position \".\""));
    EXPECT_THAT(refusalOf([] { return positionFrom("?1?"); }), HasSubstr("needs a header"));
    EXPECT_THAT(refusalOf([] { return positionFrom("2x1/1\n*."); }), HasSubstr("this is a board"));
}

TEST(Difficulty, ShowsTheRangeForAnythingOutsideIt) {
    for (const std::string width : {"10000", "-1", "", "abc", "99999999999", "0", "5.5"}) {
        EXPECT_EQ(refusalOf([&] { return parseDifficulty(width + "x5/3"); }),
                  "the width must be from 1 to 1000, not \"" + width + "\"");
    }
    EXPECT_THAT(refusalOf([] { return parseDifficulty("1x1/1"); }), HasSubstr("at least 2 cells"));
    EXPECT_EQ(parseDifficulty("Expert"), (Difficulty{{30, 16}, 99}));
    EXPECT_EQ(parseDifficulty("1000×1000/999999"), (Difficulty{{1000, 1000}, 999'999}));
}

TEST(Text, LetsNoControlCharacterThrough) {
    EXPECT_EQ(printable("a\x1B[2J\n\xC2\x9B扫"), "a?[2J??扫");
    EXPECT_FALSE(isUtf8("\xC0\x80"));
    EXPECT_FALSE(isUtf8("\xED\xA0\x80"));
    EXPECT_EQ(toUtf8(decodeUtf8("aé扫😀")), "aé扫😀");
}

}  // namespace
}  // namespace minesweeper
