#include "packages/playing.hpp"

namespace minesweeper {
namespace {

/// The cursor starts on the middle cell, which is safe.
constexpr std::string_view smallBoard = "5x1/2\n.*.*.\n";

}  // namespace

std::string packageFile(std::string_view extension) {
    for (const auto& file : std::filesystem::directory_iterator(projectFolder() / "build/packages")) {
        if (file.path().extension() == extension) return file.path();
    }
    throw std::runtime_error("the package is missing; ./run package makes it");
}

std::string outputOf(const Words& command, const Words& environment) {
    const Finished run = runToEnd(command, {}, environment);
    EXPECT_EQ(run.status, 0) << command.front() << ": " << run.output << run.errors;
    return run.output;
}

Words namesIn(const std::filesystem::path& folder) {
    Words names;
    for (const auto& file : std::filesystem::directory_iterator(folder)) names.push_back(file.path().filename());
    return names;
}

void playInWindow(const Desktop& desktop, Words command, const Words& environment, const std::string& windowClass) {
    const TemporaryFolder folder;
    folder.write("棋盘.txt", smallBoard);
    command.insert(command.begin(), {"env", "--chdir", folder.path()});
    command.insert(command.end(), {"--lang", "zh", "--data-dir", "data", "棋盘.txt"});
    Process game(command, environment);

    const auto endsIn = [&](const char* question, std::string_view end) {
        return eventually([&] { return desktop.run({"xdotool", "getactivewindow", question}).ends_with(end); });
    };
    const auto title = [&] { return desktop.run({"xdotool", "getactivewindow", "getwindowname"}); };
    // The game falls back on English when it finds no font for Chinese.
    ASSERT_TRUE(eventually([&] { return title().starts_with("扫雷 — "); }, std::chrono::seconds(120))) << title();
    EXPECT_EQ(desktop.run({"xdotool", "search", "--onlyvisible", "--class", "^" + windowClass + "$"}),
              desktop.run({"xdotool", "getactivewindow"}));

    const std::string place = desktop.run({"xdotool", "getactivewindow", "getwindowgeometry"});
    desktop.run({"xdotool", "key", "F11"});
    ASSERT_TRUE(endsIn("getwindowgeometry", "1366x768"));
    desktop.run({"xdotool", "key", "F11"});
    ASSERT_TRUE(endsIn("getwindowgeometry", place.substr(place.rfind(' '))));

    desktop.run({"xdotool", "key", "k", "a", "a", "k", "d", "d", "d", "d", "k"});
    ASSERT_TRUE(endsIn("getwindowname", "胜利")) << title();
    desktop.run({"xdotool", "key", "alt+F4"});
    EXPECT_EQ(game.finish().status, 0);
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "data/minesweeper.db"));
}

void playInstalled(const std::filesystem::path& prefix) {
    const Desktop desktop;
    EXPECT_THAT(contentsOf(prefix / "share/applications/minesweeper.desktop"),
                testing::HasSubstr("\nStartupWMClass=minesweeper\n"));
    playInWindow(desktop, {prefix / "bin/minesweeper"}, desktop.environment(), "minesweeper");

    const Tmux tmux;
    tmux.folder.write("board.txt", smallBoard);
    tmux.enter((prefix / "bin/minesweeper-console").string() + " --data-dir data board.txt");
    ASSERT_TRUE(tmux.shows("2 left"));
    tmux.type("kaakddddk");
    EXPECT_TRUE(tmux.shows("You won"));

    EXPECT_THAT(outputOf({prefix / "bin/minesweeper-cli", "generate", "--difficulty", "expert"}),
                testing::StartsWith("30x16/99"));
}

}  // namespace minesweeper
