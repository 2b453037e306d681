#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/desktop.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

/// The real program on a real X server.
class RealWindow : public testing::Test {
protected:
    void start(Words flags, const Words& moreEnvironment = {}) {
        flags.insert(flags.begin(), {programPath("minesweeper"), "--data-dir", folder.path()});
        Words environment = desktop.environment();
        environment.insert(environment.end(), moreEnvironment.begin(), moreEnvironment.end());
        game = std::make_unique<Process>(flags, environment);
        ASSERT_TRUE(eventually([&] {
            window = desktop.run({"xdotool", "getwindowfocus"});
            return !window.empty() && title().find(" — ") != std::string::npos;
        }));
    }

    void keys(Words names) const {
        names.insert(names.begin(), {"xdotool", "key"});
        desktop.run(names);
    }
    std::string title() const { return desktop.run({"xdotool", "getwindowname", window}); }
    bool titleEnds(std::string_view end) const {
        return eventually([&] { return title().ends_with(end); });
    }
    bool sizeIs(std::string_view size) const {
        return eventually([&] { return desktop.run({"xdotool", "getwindowgeometry", window}).ends_with(size); });
    }
    /// The text is on the clipboard while the process lives. From 4 KB on, xsel hands it over in pieces.
    std::unique_ptr<Process> copy(const std::string& text) const {
        auto holder = std::make_unique<Process>(
            Words{"sh", "-c", "exec xsel --nodetach --clipboard --input <\"$0\"", folder.write("copied", text)},
            desktop.environment());
        const Words askForKinds{"xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"};
        EXPECT_TRUE(eventually([&] { return !desktop.run(askForKinds).empty(); }));
        return holder;
    }
    /// The game takes no keys for a moment after its end.
    bool restartsOnTheSameBoard() const {
        return eventually([&] {
            keys({"r"});
            return title().ends_with("2 left");
        });
    }
    /// The cursor starts on the middle cell, which is safe.
    std::string board() const { return folder.write("board.txt", "5x1/2\n.*.*.\n"); }

    Desktop desktop;
    TemporaryFolder folder;
    std::unique_ptr<Process> game;
    std::string window;
};

TEST_F(RealWindow, IsWonAndLostByKeysAndQuitFromTheMenu) {
    start({board()});
    EXPECT_EQ(title(), "Minesweeper — Custom 5×1 — 2 left");
    keys({"k", "a", "j", "a", "k", "d", "d", "d", "d", "k"});
    ASSERT_TRUE(titleEnds("won"));
    ASSERT_TRUE(restartsOnTheSameBoard());
    keys({"a", "space"});
    ASSERT_TRUE(titleEnds("lost"));
    keys({"F2", "Escape", "6", "k", "Escape"});
    ASSERT_TRUE(titleEnds("Expert 30×16 — paused"));
    keys({"q"});
    const Finished quit = game->finish();
    EXPECT_EQ(quit.status, 0) << quit.errors;
    start({"--lang", "zh"});
    EXPECT_EQ(title(), "扫雷 — 高级 30×16 — 已暂停");
}

TEST_F(RealWindow, IsPlayedByMouse) {
    start({folder.write("board.txt", "3x3/1\n...\n.*.\n...\n")});
    desktop.run({"xdotool", "mousemove", "--window", window, "550", "370", "click", "3"});
    ASSERT_TRUE(titleEnds("0 left"));
    desktop.run({"xdotool", "click", "3", "click", "1"});
    EXPECT_TRUE(titleEnds("lost"));
}

TEST_F(RealWindow, LeavesTheCursorInTheCentreUntilThePointerMoves) {
    desktop.run({"xdotool", "mousemove", "744", "418"});
    start({folder.write("board.txt", "3x1/2\n*.*\n")});
    keys({"k"});
    ASSERT_TRUE(titleEnds("won"));
    ASSERT_TRUE(restartsOnTheSameBoard());
    desktop.run({"xdotool", "mousemove", "624", "418", "key", "k"});
    EXPECT_TRUE(titleEnds("lost"));
}

TEST_F(RealWindow, FollowsTheScaleOfTheDesktop) {
    desktop.run({"xrdb", "-nocpp", "-merge"}, "Xft.antialias: 1\nXft.dpi: 120\n");
    start({board()});
    EXPECT_TRUE(sizeIs("1366x708"));  // At 100% it is 1100 wide.
}

TEST_F(RealWindow, GoesFullscreenWithoutPausingAndKeepsItsSize) {
    start({"--difficulty", "expert"});
    desktop.run({"xdotool", "windowsize", window, "900", "650"});
    ASSERT_TRUE(sizeIs("900x650"));
    keys({"k", "F11"});
    ASSERT_TRUE(sizeIs("1366x768"));
    keys({"alt+Return"});
    ASSERT_TRUE(sizeIs("900x650"));
    keys({"shift+Up", "j"});
    ASSERT_TRUE(titleEnds("98 left"));
    desktop.run({"xdotool", "windowminimize", window});
    ASSERT_TRUE(titleEnds("paused"));
    game.reset();
    start({"--fullscreen"});
    ASSERT_TRUE(sizeIs("1366x768"));
    keys({"F11"});
    EXPECT_TRUE(sizeIs("900x650"));
}

TEST_F(RealWindow, ComesBackInTheSamePlace) {
    const auto place = [&] {
        const std::string geometry = desktop.run({"xdotool", "getwindowgeometry", window});
        return geometry.substr(geometry.find("Position"));
    };
    start({board()});
    const std::string centred = place();
    desktop.run({"xdotool", "windowmove", window, "30", "0"});
    ASSERT_TRUE(eventually([&] { return place() != centred; }));
    keys({"j"});  // Once the flag shows, the game has heard of the move too.
    ASSERT_TRUE(titleEnds("1 left"));
    const std::string moved = place();
    for (int launch = 0; launch < 2; ++launch) {
        game.reset();
        start({board()});
        EXPECT_EQ(place(), moved);
    }
}

TEST_F(RealWindow, AClickWithCtrlFlagsAndIsExportedAsARightClick) {
    start({folder.write("board.txt", "3x3/1\n...\n.*.\n...\n")});
    keys({"w", "k"});
    desktop.run(
        {"xdotool", "mousemove", "--window", window, "550", "370", "keydown", "ctrl", "click", "1", "keyup", "ctrl"});
    ASSERT_TRUE(titleEnds("0 left"));
    keys({"a", "w", "k", "s", "k", "s", "k", "d", "k", "d", "k", "w", "k", "w", "k"});
    ASSERT_TRUE(titleEnds("won"));
    game.reset();
    for (const char* const name : {"game.evf", "game.rawvf"}) {
        ASSERT_EQ(runCli({"export", "1", folder.path() / name, "--data-dir", folder.path()}).status, 0);
        const auto figures = nlohmann::json::parse(runCli({"inspect", "--json", folder.path() / name}).output);
        EXPECT_EQ(figures["won"], true) << name;
        EXPECT_EQ(figures["left"], 8) << name;
        EXPECT_EQ(figures["right"], 1) << name;
    }
}

TEST_F(RealWindow, PastesABoardOfAnySizeFromAnotherProgramAndFromItself) {
    start({board()});
    for (const int side : {5, 72, 1000}) {
        SCOPED_TRACE(side);
        std::string text = fmt::format("{0}x{0}/{0}\n", side);
        for (int row = 0; row < side; ++row) text += "*" + std::string(side - 1, '.') + "\n";
        const std::unique_ptr<Process> holder = copy(text);
        keys({"ctrl+v"});
        ASSERT_TRUE(titleEnds(fmt::format("{0}×{0} — {0} left", side)));
    }
    const std::unique_ptr<Process> holder = copy("3x1/2\n*.*\n");
    keys({"ctrl+v"});
    ASSERT_TRUE(titleEnds("3×1 — 2 left"));
    keys({"k"});
    ASSERT_TRUE(titleEnds("won"));
    keys({"ctrl+c", "ctrl+v"});
    EXPECT_TRUE(titleEnds("3×1 — 2 left"));
}

TEST_F(RealWindow, PastesTheFirstLineOfALongTextIntoAField) {
    // With no dialog of the system's to be found, the game shows its own list of files.
    start({"--difficulty", "easy"}, {"PATH=/nowhere"});
    const std::unique_ptr<Process> holder = copy(board() + "\n" + std::string(1'000'000, 'x'));
    keys({"Escape", "Down", "Right", "Right", "Right", "Return", "Down", "Right", "Return"});  // More, and Open.
    // The list takes the focus when it has been read, which may be after a first click on the path.
    EXPECT_TRUE(eventually([&] {
        desktop.run({"xdotool", "mousemove", "--window", window, "600", "90", "click", "1"});
        keys({"ctrl+a", "ctrl+v", "Return"});
        return eventually([&] { return title().find("Custom 5×1") != std::string::npos; }, std::chrono::seconds(3));
    }));
}

TEST_F(RealWindow, GoesByTheKeysPlaceOnOtherLayoutsAndWithCapsLock) {
    const std::string a = "38", j = "44", k = "45", capsLock = "66";
    for (const char* const layout : {"fr", "ru"}) {
        desktop.run({"setxkbmap", layout});
        // SDL 2.26 itself calls strlen on an unterminated string at each Cyrillic key.
        start({board()}, {"ASAN_OPTIONS=intercept_strlen=0"});
        keys({capsLock, a, j});
        ASSERT_TRUE(titleEnds("1 left")) << layout;
        keys({j, k});
        ASSERT_TRUE(titleEnds("lost")) << layout;
        game.reset();
    }
}

TEST_F(RealWindow, SaysWhatToDoWithNoFont) {
    Words environment = desktop.environment();
    environment.push_back("FONTCONFIG_FILE=" +
                          folder.write("fonts.conf", "<fontconfig><cachedir>/tmp</cachedir></fontconfig>"));
    const Finished run = runToEnd({programPath("minesweeper"), "--data-dir", folder.path()}, {}, environment);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, HasSubstr("apt install fonts-inter"));
}

Finished runWithoutDisplay(Words flags) {
    flags.insert(flags.begin(), programPath("minesweeper"));
    return runToEnd(flags, {}, {"DISPLAY", "WAYLAND_DISPLAY=none", "SDL_VIDEODRIVER", "LC_ALL=C.UTF-8", "LANGUAGE"});
}

TEST(WindowFlags, HelpAndVersionNeedNoDisplay) {
    EXPECT_THAT(runWithoutDisplay({"--help"}).output, HasSubstr("--fullscreen"));
    EXPECT_EQ(runWithoutDisplay({"--version"}).status, 0);
    const Finished run = runWithoutDisplay({});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.errors, HasSubstr("there is no display"));
}

TEST(WindowFlags, BadInputGetsOneLineAndItsStatus) {
    const TemporaryFolder folder;
    const std::vector<std::tuple<Words, int, std::string>> cases{
        {{"--difficulty", "1001x5/3"}, 2, "from 1 to 1000"},
        {{"--rules", "mine"}, 2, "random"},
        {{"--difficulty", "easy", "board.txt"}, 2, "leave out --difficulty"},
        {{"missing.txt"}, 1, "missing.txt: there is no such file"},
        {{folder.write("short.txt", "3x2/1\n*..\n..\n")}, 1, "short.txt: line 3: this row has 2 cells"},
        {{folder.write("seen.txt", "3x1/1\n1??\n")}, 1, "this is a position"},
    };
    for (const auto& [flags, status, cause] : cases) {
        const Finished run = runWithoutDisplay(flags);
        EXPECT_EQ(run.status, status) << cause;
        EXPECT_THAT(run.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1);
    }
}

}  // namespace
}  // namespace minesweeper
