#include <gmock/gmock.h>

#include "platform/system.hpp"
#include "support/desktop.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

std::string windowsProgram(const std::string& name) {
    return environmentVariable("WINDOWS_PROGRAMS").value() + "/" + name + ".exe";
}

/// Wine stops the terminal's echo only when a program first waits for input, which is after its first screen.
bool takesKeys(const Tmux& tmux) {
    const std::string terminal = tmux.run({"display", "-p", "#{pane_tty}"});
    return eventually([&] {
        return runToEnd({"stty", "-F", terminal, "-a"}).output.find(" -echo ") != std::string::npos;
    });
}

/// Keys that come all at once would be taken for a paste, so each waits until the one before has shown.
void typeSingly(const Tmux& tmux, std::string_view keys) {
    const auto board = [&] {
        const std::string screen = tmux.screen();
        const std::size_t start = screen.find("│", screen.find("┌"));
        return start == std::string::npos ? "" : screen.substr(start, screen.find('\n', start) - start);
    };
    for (const char key : keys) {
        const std::string before = board();
        tmux.type({key});
        ASSERT_TRUE(eventually([&] { return board() != before; })) << key;
    }
}

TEST(Wine, ASeedDealsTheSameBoardAsHere) {
    for (const Words& flags :
         {Words{"--difficulty", "expert"}, Words{"--difficulty", "5x5/20", "--first-click", "safe"},
          Words{"--difficulty", "expert", "--rules", "no-guess"},
          Words{"--difficulty", "30x16/170", "--rules", "no-guess"}}) {
        Words arguments{"generate", "--seed", "18446744073709551614", "--count", "20"};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        const Finished here = runCli(arguments);
        arguments.insert(arguments.begin(), {"wine", windowsProgram("minesweeper-cli")});
        ASSERT_EQ(here.status, 0);
        EXPECT_EQ(runToEnd(arguments).output, here.output);
    }
}

TEST(Wine, TheProgramsNeedOnlyWindowsOwnLibraries) {
    for (const char* const name : {"minesweeper-cli", "minesweeper-console"}) {
        const std::string needs =
            runToEnd({"sh", "-c", "x86_64-w64-mingw32-objdump -p \"$0\" | grep 'DLL Name'", windowsProgram(name)})
                .output;
        EXPECT_THAT(needs, testing::MatchesRegex(
                               "(\tDLL Name: (KERNEL32|msvcrt|SHELL32|ADVAPI32|USER32|comdlg32|ole32)\\.dll\n)+"));
    }
}

TEST(Wine, TheConsoleGameIsPlayedToAWinAndALossFromAChineseFileName) {
    const Tmux tmux;
    tmux.folder.write("棋盘.txt", "5x1/2\n.*.*.\n");
    tmux.enter("wine " + windowsProgram("minesweeper-console") + " --data-dir 数据 棋盘.txt; echo status $?");
    ASSERT_TRUE(tmux.shows("□ □ □*□ □"));
    ASSERT_TRUE(takesKeys(tmux));
    tmux.type("kAj");
    ASSERT_TRUE(tmux.shows("□ ⚑*② □ □"));
    // Any time but 0:00, since a busy machine may miss any one second.
    ASSERT_TRUE(eventually(
        [&] { return testing::Value(tmux.screen(), testing::ContainsRegex("1 left  ([1-9]|0:[1-5]|0:0[1-9])")); }));
    typeSingly(tmux, "akddddk");
    ASSERT_TRUE(tmux.shows("You won"));
    ASSERT_TRUE(eventually([&] {
        tmux.type("r");  // The game takes no keys for a moment after its end.
        return tmux.screen().find("2 left") != std::string::npos;
    }));
    tmux.press("Left");
    tmux.type("k");
    ASSERT_TRUE(tmux.shows("You hit a mine"));
    tmux.press("C-c");
    ASSERT_TRUE(tmux.shows("status 0"));
    EXPECT_EQ(tmux.run({"display", "-p", "#{cursor_flag}"}), "1");
    EXPECT_TRUE(std::filesystem::exists(tmux.folder.path() / "数据/minesweeper.db"));
}

TEST(Wine, APastedBoardIsOpenedAndMakesNoMove) {
    const Tmux tmux;
    tmux.folder.write("board.txt", "5x1/2\n.*.*.\n");
    tmux.enter("wine " + windowsProgram("minesweeper-console") + " --data-dir data board.txt");
    ASSERT_TRUE(tmux.shows("□ □ □*□ □"));
    ASSERT_TRUE(takesKeys(tmux));
    tmux.type("akak");
    ASSERT_TRUE(tmux.shows("clipboard"));
    tmux.type("j");
    ASSERT_TRUE(tmux.shows("□ □ ⚑*□ □"));
    tmux.type("3x2/1\r*..\r...\r");
    EXPECT_TRUE(tmux.shows("Custom 3x2"));
}

TEST(Wine, AnyCodePageShowsChineseAndIsLeftAsFound) {
    for (const std::string page : {"936", "437", "65001"}) {
        const Tmux tmux;
        tmux.folder.write("board.txt", "5x1/2\n.*.*.\n");
        tmux.enter("wine cmd /c 'chcp " + page + " & set APPDATA=漫游& Z:" + windowsProgram("minesweeper-console") +
                   " --lang zh board.txt & chcp >page'; echo status $?");
        ASSERT_TRUE(tmux.shows("扫雷"));
        ASSERT_TRUE(takesKeys(tmux));
        tmux.type("aak");
        ASSERT_TRUE(tmux.shows("①*□"));
        tmux.press("Escape");
        ASSERT_TRUE(tmux.shows("高级"));
        tmux.type("q");
        ASSERT_TRUE(tmux.shows("status 0"));
        EXPECT_THAT(contentsOf(tmux.folder.path() / "page"), HasSubstr(page));
        EXPECT_TRUE(std::filesystem::exists(tmux.folder.path() / "漫游/minesweeper/minesweeper.db"));
    }
}

}  // namespace
}  // namespace minesweeper
