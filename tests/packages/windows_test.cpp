#include "packages/playing.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

/// The unpacked zip file.
class WindowsPackage : public testing::Test {
protected:
    WindowsPackage() {
        outputOf({"unzip", "-q", packageFile(".zip"), "-d", unpacked.path()});
        folder = unpacked.path() / namesIn(unpacked.path()).at(0);
        game = folder / "minesweeper.exe";
    }

    const TemporaryFolder unpacked;
    std::filesystem::path folder;
    std::string game;
};

TEST_F(WindowsPackage, HoldsTheProgramsAndTheLicences) {
    EXPECT_THAT(namesIn(folder),
                testing::UnorderedElementsAre("minesweeper.exe", "minesweeper-console.exe", "minesweeper-cli.exe",
                                              "README.txt", "LICENSE.txt", "licences", "manual"));
    EXPECT_THAT(namesIn(folder / "licences"),
                testing::UnorderedElementsAre("CLI11.txt", "fmt.txt", "freetype.txt", "gcc-runtime.txt", "imgui.txt",
                                              "libsdl2.txt", "libsdl2-image.txt", "libsdl2-ttf.txt", "mingw-w64.txt",
                                              "nlohmann-json.txt", "sqlite3.txt", "utf8proc.txt", "utfcpp.txt"));
}

TEST_F(WindowsPackage, TheGameOpensNoConsoleAndNeedsOnlyWindowsOwnLibraries) {
    EXPECT_THAT(outputOf({"x86_64-w64-mingw32-objdump", "-p", game}), HasSubstr("(Windows GUI)"));
    EXPECT_THAT(outputOf({"sh", "-c", "x86_64-w64-mingw32-objdump -p \"$0\" | grep 'DLL Name'", game}),
                testing::MatchesRegex("(\tDLL Name: (ADVAPI32|GDI32|IMM32|KERNEL32|msvcrt|ole32|OLEAUT32|SETUPAPI|"
                                      "SHELL32|USER32|VERSION|WINMM|comdlg32)\\.dll\n)+"));
}

TEST_F(WindowsPackage, TheGameHasAnIconAVersionAndIsAwareOfDpi) {
    const std::string resources = outputOf({"wrestool", "--list", game});
    EXPECT_THAT(resources, HasSubstr("type=group_icon"));
    EXPECT_THAT(resources, HasSubstr("type=version"));
    EXPECT_THAT(outputOf({"wrestool", "--extract", "--raw", "--type=24", game}), HasSubstr("PerMonitorV2"));
}

/// A new wine installation on a desktop of its own.
class WindowsPackageUnderWine : public WindowsPackage {
protected:
    WindowsPackageUnderWine() {
        environment.insert(environment.end(), settings.begin(), settings.end());
        outputOf({"wineboot", "--init"}, environment);
    }
    ~WindowsPackageUnderWine() override {
        for (const char* const order : {"--kill", "--wait"}) runToEnd({"wineserver", order}, {}, environment);
    }

    const Desktop desktop;
    const TemporaryFolder prefix;
    const Words settings{"WINEPREFIX=" + prefix.path().string(), "WINEDEBUG=-all",
                         "WINEDLLOVERRIDES=mscoree,mshtml=;winemenubuilder.exe=d"};
    Words environment = desktop.environment();
};

TEST_F(WindowsPackageUnderWine, IsWonAndGoesFullscreen) {
    playInWindow(desktop, {"wine", game}, environment, "minesweeper.exe");
}

TEST_F(WindowsPackageUnderWine, WhatTheGamePrintsIsSeen) {
    EXPECT_THAT(outputOf({"wine", game, "--help"}, environment), HasSubstr("--fullscreen"));
    const Finished refused = runToEnd({"wine", game, "missing.txt"}, {}, environment);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, HasSubstr("missing.txt: there is no such file"));

    // `start` hands on no output, as Windows does not to a program with a window.
    const Tmux tmux;
    for (const std::string& setting : settings) tmux.enter("export '" + setting + "'");
    tmux.enter("wine cmd /c start /wait Z:" + game + " --version");
    EXPECT_TRUE(tmux.shows("minesweeper " MINESWEEPER_VERSION));

    // With no console either, a message box comes up.
    Process started({"setsid", "--wait", "wine", "start", "/wait", "/unix", game, "missing.txt"}, environment);
    ASSERT_TRUE(eventually([&] {
        return desktop.run({"xdotool", "getactivewindow", "getwindowname"}) == "Minesweeper";
    }));
    desktop.run({"xdotool", "key", "Return"});
    EXPECT_EQ(started.finish().status, 1);
}

}  // namespace
}  // namespace minesweeper
