#include <gmock/gmock.h>

#include <csignal>

#include "engine/text.hpp"
#include "support/desktop.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The real program in a real terminal.
class RealConsole : public testing::Test {
protected:
    void start(const std::string& flags, const std::string& environment = "") {
        tmux.folder.write("board.txt", "5x1/2\n.*.*.\n");
        tmux.enter(environment + " sh -c 'echo $$ >pid; exec " + programPath("minesweeper-console") +
                   " --data-dir data " + flags + "'");
    }

    /// Once the shell is back: its modes, and those that tmux keeps for it.
    std::string terminalState() {
        const std::string mark = "mark" + std::to_string(++marks);
        EXPECT_TRUE(eventually([&] { return tmux.run({"display", "-p", "#{pane_current_command}"}) == "bash"; }));
        tmux.enter("stty -g >modes; clear; echo " + mark + "$?");
        EXPECT_TRUE(tmux.shows(mark + "0"));
        return contentsOf(tmux.folder.path() / "modes") +
               tmux.run({"display", "-p", "#{cursor_flag} #{alternate_on} #{mouse_any_flag} #{wrap_flag}"});
    }

    int gameId() const { return std::stoi(contentsOf(tmux.folder.path() / "pid")); }

    Tmux tmux;
    int marks = 0;
};

TEST_F(RealConsole, IsPlayedToAWinAndALoss) {
    start("board.txt");
    ASSERT_TRUE(tmux.shows("□ □ □*□ □"));
    EXPECT_EQ(tmux.run({"display", "-p", "#{cursor_flag}"}), "0");
    tmux.type("kAJ");
    ASSERT_TRUE(tmux.shows("□ ⚑*② □ □"));
    // Any time but 0:00, since a busy machine may miss any one second.
    ASSERT_TRUE(eventually(
        [&] { return testing::Value(tmux.screen(), testing::ContainsRegex("1 left  ([1-9]|0:[1-5]|0:0[1-9])")); }));
    tmux.type("akddddk");
    ASSERT_TRUE(tmux.shows("You won"));
    EXPECT_THAT(tmux.screen(), HasSubstr("① √ ② √ ①"));
    ASSERT_TRUE(eventually([&] {
        tmux.type("r");  // The game takes no keys for a moment after its end.
        return tmux.screen().find("2 left") != std::string::npos;
    }));
    tmux.press("Left");
    tmux.type("k");
    EXPECT_TRUE(tmux.shows("You hit a mine"));
}

TEST_F(RealConsole, APasteMakesNoMove) {
    start("board.txt");
    ASSERT_TRUE(tmux.shows("2 left"));
    tmux.run({"set-buffer", "akak"});
    tmux.run({"paste-buffer", "-p"});
    tmux.type("j");
    EXPECT_TRUE(tmux.shows("□ □ ⚑*□ □"));
}

TEST_F(RealConsole, EscapeAndADigitAtOnceStartThatGame) {
    start("board.txt");
    ASSERT_TRUE(tmux.shows("2 left"));
    tmux.type("\0336");
    EXPECT_TRUE(tmux.shows("99 left"));
}

TEST_F(RealConsole, HoweverItEndsTheTerminalIsAsItWas) {
    const std::string before = terminalState();
    const std::vector<std::function<void()>> endings{[&] { tmux.type("\x1Bq"); },      [&] { tmux.press("C-c"); },
                                                     [&] { tmux.press("C-d"); },       [&] { kill(gameId(), SIGTERM); },
                                                     [&] { kill(gameId(), SIGABRT); }, [&] { tmux.press("C-z"); }};
    for (const auto& end : endings) {
        start("board.txt", "ulimit -c 0;");
        ASSERT_TRUE(tmux.shows("2 left"));
        end();
        EXPECT_EQ(terminalState(), before);
    }
    tmux.enter("fg");
    ASSERT_TRUE(tmux.shows("2 left"));
    tmux.type("j");
    EXPECT_TRUE(tmux.shows("1 left"));
}

TEST_F(RealConsole, SpeaksChinese) {
    start("--lang zh");
    EXPECT_TRUE(tmux.shows("扫雷"));
    EXPECT_TRUE(tmux.shows("中级"));
}

TEST_F(RealConsole, GivesAsciiInTheCLocaleAndNoColourWhenAsked) {
    start("board.txt", "LC_ALL= LC_CTYPE= LANG=C NO_COLOR=1");
    ASSERT_TRUE(tmux.shows("# # #*# #"));
    tmux.type("k");
    ASSERT_TRUE(tmux.shows("# # 2*# #"));
    EXPECT_THAT(tmux.run({"capture-pane", "-p", "-e"}), Not(HasSubstr("38;5")));
}

TEST_F(RealConsole, NeedsATerminalAtBothEnds) {
    for (const std::string redirection : {"</dev/null", ">output"}) {
        start(redirection, "clear;");
        tmux.enter("echo status $? for '" + redirection + "'");
        ASSERT_TRUE(tmux.shows("status 1 for " + redirection));
        EXPECT_THAT(tmux.screen(), HasSubstr("must be a terminal"));
    }
}

}  // namespace
}  // namespace minesweeper
