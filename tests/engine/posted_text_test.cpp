#include <gmock/gmock.h>

#include "dealing/random_deal.hpp"
#include "engine/notation/sha1.hpp"
#include "engine/notation/share_code.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

/// All that a text holds, in our own notation.
std::string cleaned(std::string_view text) {
    std::string clean;
    for (const Diagram& diagram : readDiagrams(text)) {
        clean += isBoard(diagram) ? toText(toBoard(diagram)) : toText(toPosition(diagram));
    }
    return clean;
}

void expectAllRead(std::initializer_list<const char*> texts, const std::string& clean) {
    for (const char* const text : texts) {
        std::string read;
        EXPECT_EQ(refusalOf([&] { return read = cleaned(text); }), "") << text;
        EXPECT_EQ(read, clean) << text;
    }
}

TEST(PostedText, ReadsPositionsFromForums) {
    expectAllRead(
        {
            "4x2/2\n####\n1211",
            "4x2/2\n# # # #\n1 2 1 1",
            "4x2/2\nXXXX\n1211",
            "4x2/2\n----\n1211",
            "4x2/2\n____\n1211",
            "4x2/2\n....\n1211",
            "4x2/2\n#x-_\n1211",
            "4x2x2\nHHHH\n1211",
            "4x2x2\n????\n1211",
            "2\nx x x x\n1 2 1 1",
            "2\n\n####\n1211\n",
            "2\n```\n####\n1211\n```",
            "4x2/2\nHere it is:\n```text\n####\n1211\n```\nAny idea?",
            "# 1\n#####\n4x2/2\n# top\n####\n# 2\n1211\n# end\n",
            "Help!\n\n> 4x2/2\n>\n> \\#\\#\\#\\#\n>\n> 1211\n\n---\n\nThanks!",
        },
        "4x2/2\n????\n1211\n");
    expectAllRead({"4x2/2\n!---\n1211", "4x2/2\n*...\n1211", "4x2x2\nOHHH\n1211", "2\n🚩###\n1211"},
                  "4x2/2\nF???\n1211\n");
    expectAllRead({"4x2/2\n*.!.\n1211"}, "4x2/2\nF?F?\n1211\n");
    expectAllRead({"9\n#####\n#####"}, "5x2/9\n?????\n?????\n");
    expectAllRead({"3\n1x2x1\nxxxxx", "5x2/3\n1x2x1\nxxxxx"}, "5x2/3\n1?2?1\n?????\n");
}

TEST(PostedText, ReadsBoardsFromChatsAndLinks) {
    expectAllRead(
        {
            "2 4\n*...\n....",
            "4 2\n*...\n....",
            "7\n\n*...\n....",
            "1\n*###\n####",
            "4x2x1\n?HHH\nHHHH",
            "4x2x1\nF100\nH100",
            "4x2x1\n*...\n....",
            "💣1️⃣0️⃣0️⃣\n1️⃣1️⃣0️⃣0️⃣",
            "||💥|| ||1⃣|| ||0⃣|| ||0⃣||\n||1⃣|| ||1⃣|| ||0⃣|| ||0⃣||",
            "Good luck :smile:\n:boom::one::zero::zero:\n:one::one::zero::zero:\nHave fun",
            "Board 2024\n*...\n....",
            "Look:\n```txt\n*...\n....\n```\nNice, no?",
            "Huh?\n\n```\n*...\n....\n```",
            "**Minesweeper 4x2 (1)**\n:bomb::one::zero::zero:\n:one::one::zero::zero:",
            "```*...\n....```",
            "~~~\n*...\n....\n~~~",
            "`*...`\n`....`",
            "> > *...\n> > ....",
            "# 2024\n*...\n# a comment\n....",
            "大家看看\n*...\n....\n谢谢",
            "https://example.org/?b=42&m=g0",
            "See [this](https://example.org/#/zini?m=G0&amp;b=0402).",
            "4x2:u80",
            "Try <https://example.org/mines.html#4x2n1:u80>!",
        },
        "4x2/1\n*...\n....\n");
    expectAllRead({"# # #\n1 * 1\n1 1 1"}, "3x3/1\n...\n.*.\n...\n");
    expectAllRead({"11\n*1", "1 1\n* 1"}, "2x2/1\n..\n*.\n");
    expectAllRead({"*.\n\n2x1/1\n.*", "*.\n2x1/1\n.*", "*.\n2x1:u4"}, "2x1/1\n*.\n2x1/1\n.*\n");
    expectAllRead({"1 3\n*..\n2 1\n.\n*\n0 0"}, "3x1/1\n*..\n1x2/1\n.\n*\n");
    EXPECT_THAT(cleaned("?b=3&m=" + std::string(95, '0') + "1"), testing::StartsWith("30x16/1\n"));
    EXPECT_THAT(cleaned("?b=1&m=" + std::string(16, '0') + "g"), testing::EndsWith("\n........*\n"));
}

TEST(PostedText, LabelsAreNoCells) {
    expectAllRead(
        {
            "2\n  A B C D\n1 - - - -\n2 1 2 1 1",
            "2\n  0 1 2 3\n\n0 - - - -\n1 1 2 1 1",
            "2\n  1 2 3 4\nA x x x x\nB 1 2 1 1\n  1 2 3 4\nThanks",
            "2\n  abcd\n2 ####\n1 1211",
            "2\n   0123\n0: ####\n1: 1211",
            "2\n1 2 3 4\n# # # #\n1 2 1 1",
            "4x2/2\n    1 2 3 4\n  +--------\n1 | ? ? ? ? |\n2 | 1 2 1 1 |\n  +--------",
            "4x2/2\n| | A | B | C | D |\n1 ????\n2 1211\n  a b c d",
        },
        "4x2/2\n????\n1211\n");
    expectAllRead({"  a b c\n1 * . .\n2 . . .\n\n.*\n.."}, "3x2/1\n*..\n...\n2x2/1\n.*\n..\n");
    expectAllRead({"3x2/1\n123\n???"}, "3x2/1\n123\n???\n");

    for (const bool wraps : {false, true}) {
        std::string text = "99\n";
        for (int column = 1; column <= 30; ++column) text += ' ' + std::to_string(wraps ? column % 10 : column);
        for (int row = 1; row <= 16; ++row)
            text += '\n' + std::to_string(wraps ? row % 10 : row) + ' ' + std::string(30, '#');
        EXPECT_EQ(cleaned(text), toText(Position(expert)));
    }
}

TEST(PostedText, ABlankIsEmptyWhereItCanBe) {
    expectAllRead({"4x2/1\n.1xx\n.1xx", "4x2/1\n_1##\n_1##", "4x2/1\n-1?.\n-1?."}, "4x2/1\n01??\n01??\n");
    expectAllRead({"5x2/3\n.1---\n.1---"}, "5x2/3\n01???\n01???\n");
    expectAllRead({"4x2/2\n.1*x\n.1xx"}, "4x2/2\n01F?\n01??\n");
}

TEST(PostedText, AChatBoardStartsInTheOpeningThatItShows) {
    const auto startOf = [](std::string_view text) { return toBoard(readDiagrams(text).front()).start; };
    EXPECT_EQ(startOf("||:bomb:|| :one: :zero:\n||:one:|| :one: :zero:"), (Cell{2, 0}));
    EXPECT_EQ(startOf("||💣||||1⃣||\n1⃣1⃣\n0⃣0⃣"), (Cell{0, 2}));
    EXPECT_EQ(startOf("||💣||||1⃣||\n||1⃣||1⃣"), (Cell{1, 1}));
    EXPECT_EQ(startOf("3x1/1 start 1,0\n||💣||1⃣0⃣"), (Cell{1, 0}));
    EXPECT_EQ(startOf("💣||1⃣||0⃣"), std::nullopt);
    EXPECT_EQ(startOf("||💣1⃣0⃣\n1⃣1⃣0⃣||"), std::nullopt);
}

TEST(PostedText, GivesTheTrueCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"###\n121", "line 1: a position needs a header"},
        {"2 3\n###\n121", "line 1: a position needs a header"},
        {"*##\n121", "line 1: a position needs a header"},
        {"3x2/2\n##\n121", "line 2: this row has 2 cells"},
        {"3x2/2\n#z#\n121", "line 2: \"z\" is not a cell"},
        {"3x2/2\n###\n121\n###", "line 4: the header gives a height of 2, but there are more rows"},
        {"3x2/2\n###\n121\n\n###", "line 5: the header gives a height of 2, but there are more rows"},
        {"3x3/2\n###\n121\nThanks", "the rows end after 2"},
        {"#z#\n1*1\n111", "line 1: \"z\" is not a cell"},
        {"1*1\n111\n#z#", "line 3: \"z\" is not a cell"},
        {"*1.\n11. <- here", "line 2: \"<\" is not a cell"},
        {"... first row\n.*.", "line 1: \"i\" is not a cell"},
        {"1*1\n1 oops 1", "line 2: \"o\" is not a cell"},
        {"3x2/2\n| # | # | # |\n| 1 | 2 | 1 |", "line 2: \"|\" is not a cell"},
        {"##\n1*1\n111", "line 2: this row has 3 cells"},
        {"⬜⬜⬜\n1️⃣💣1️⃣", "line 1: \"⬜\" is not a cell"},
        {":a::b::c:\n:one::bomb::one:", "line 1: \":a:\" is not a cell"},
        {"...\nwords\n.*.", "line 2: \"w\" is not a cell"},
        {"*..\n\n...\n\n..*", "line 3: this row may belong to the one above the blank line"},
        {"*1.\n11.\n\n000", "line 4: this row may belong"},
        {"4x1/1\n#2--", "line 2: in a position \"-\" could be covered or empty"},
        {"5x1/2\n#1-!-", "line 2: in a position \"-\" could be covered or empty"},
        {"5x1/2\n#1---", "line 2: in a position \"-\" could be covered or empty"},
        {"Bob: *...\n....\n...*", "line 1: this line ends in what could be a row"},
        {"玩家：*...\n....", "line 1: this line ends in what could be a row"},
        {"[12:30] Alex * . . .\n. . . .\n. . . *", "line 1: this line ends in what could be a row"},
        {"Bob: ||:one:||||:bomb:||\n:one::one:\n:zero::zero:", "line 1: this line ends in what could be a row"},
        {"2\nBob: 1211\n####\n####", "line 2: this line ends in what could be a row"},
        {"4x2/1\nBob: *...\n....", "line 2: this line ends in what could be a row"},
        {"*...\n....\nBob: ...*", "line 3: this line ends in what could be a row"},
        {"2\n  a b c d\n1 - - - -\n2 - 1 -", "line 4: this row has 3 cells, but the width is 4"},
        {"2\n  a b c d\n1 - - - -\n3 - 1 - -", "line 4: this row has 5 cells, but the width is 4"},
        {"2\na b c d\n- - - -\n1 - 1 - -", "line 4: this row has 5 cells, but the width is 4"},
        {"3x2/1\nx..\n...", "\"x\" and \".\" both stand for a covered cell"},
        {"3 3\n*...\n....", "line 1: the sides \"3 3\" fit the rows in neither order: they are 4 wide and 2 high"},
        {"2 2\n**\n..", "line 1: \"2 2\" could be a header or the first row"},
        {"9\n###\n121", "line 1: the number of mines must be from 1 to 5"},
        {"4x4:0,0,u002", "the number of digits in the code is 3, but 4x4 cells take 4"},
        {"4x4:0,0,u00z1", "\"z\" is not a digit of this code"},
        {"4x4:4,0,u0021", "the column must be from 0 to 3"},
        {"4x4:3,3,u0021", "the start 3,3 is a mine"},
        {"4x4:0,0,u0000", "the number of mines must be from 1 to 15"},
        {"4x4n3:0,0,u0021", "the code's number of mines is 3, but it holds 2"},
        {"2000x4:0,0,u0021", "the width must be from 1 to 1000"},
        {"9x9:r10,u,00ff", "has no mines in it"},
        {"9x9n10#12345", "has no mines in it"},
        {"?b=123&m=g0", "the link's size \"123\""},
        {"?b=55&m=g04", "the number of digits in the code is 3, but 5x5 cells take 5"},
        {"?b=55&m=g040z", "\"z\" is not a digit"},
    };
    for (const auto& each : cases) {
        EXPECT_THAT(refusalOf([&] { return cleaned(each.first); }), testing::HasSubstr(each.second)) << each.first;
    }
}

// Whatever a board's rows are made of, and whatever one slip is made in them, they are all read or the text is refused.
TEST(PostedText, NeverLosesARow) {
    Random random(Seed{11});
    const auto oneOf = [&](std::string_view symbols) {
        return symbols[random.below(static_cast<int>(symbols.size()))];
    };
    int read = 0;
    for (int round = 0; round < 5000; ++round) {
        const Grid grid{3 + random.below(4), 2 + random.below(4)};
        const Layout layout = dealRandom({.difficulty = {grid, 1 + random.below(3)}, .seed = Seed{random.next()}});
        const char covered = oneOf("#xH-_.?");
        const std::string gap(random.below(2), ' ');
        const int slip = random.below(2 * grid.cellCount());
        std::string text = random.below(2) == 0 ? "" : toText(layout.difficulty()) + '\n';
        for (const Cell cell : grid) {
            char symbol = random.below(2) == 0 ? covered : static_cast<char>('0' + layout.numberAt(cell));
            if (layout.isMine(cell)) symbol = '*';
            if (grid.indexOf(cell) == slip) symbol = oneOf("z9/, ");
            text += symbol + (cell.column == grid.width - 1 ? "\n" : gap);
        }
        std::size_t rows = 0;
        const std::string error = refusalOf([&] {
            const Diagram first = readDiagrams(text).front();
            rows = first.rows.size();
            return toBoard(first);
        });
        if (!error.empty()) continue;
        ++read;
        EXPECT_EQ(rows, grid.height) << text;
    }
    EXPECT_GT(read, 2000);
}

TEST(ShareCode, IsWhatTathamsMinesWrites) {
    const std::string code = "7x5:4,4,m43cceb010";
    const Board board = toBoard(readDiagrams(code).front());
    EXPECT_EQ(toText(board), "7x5/6 start 4,4\n*.*..**\n.*.*...\n.......\n.......\n.......\n");
    EXPECT_EQ(toShareCode(board), code);
}

TEST(ShareCode, KeepsEveryBoard) {
    Random random(Seed{5});
    for (int round = 0; round < 300; ++round) {
        const int longest = round % 10 == 0 ? 60 : 9;
        const Grid grid{2 + random.below(longest), 1 + random.below(longest)};
        const Cell start = grid.cellAt(random.below(grid.cellCount()));
        const Difficulty difficulty{grid, 1 + random.below(grid.cellCount() - 1)};
        Board board{dealRandom({.difficulty = difficulty, .start = start, .seed = Seed{random.next()}}), start};
        if (round % 3 == 0) board.start.reset();
        EXPECT_EQ(toBoard(readDiagrams(toShareCode(board)).front()), board) << toShareCode(board);
    }
}

TEST(Sha1, GivesTheDigestsOfTheStandardsExamples) {
    const auto startOfDigest = [](std::string_view text) {
        Sha1 hash;
        hash.add(text);
        return hash.digest().substr(0, 6);
    };
    EXPECT_EQ(startOfDigest("abc"), "\xA9\x99\x3E\x36\x47\x06");
    EXPECT_EQ(startOfDigest("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"), "\x84\x98\x3E\x44\x1C\x3B");
}

}  // namespace
}  // namespace minesweeper
