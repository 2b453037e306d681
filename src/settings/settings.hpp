#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "dealing/rules.hpp"
#include "settings/saved_board.hpp"
#include "view/key_map.hpp"
#include "wording/languages/language.hpp"

namespace minesweeper::settings {

/// Each is the file of that name in assets/themes.
enum class ThemeChoice { Dark, Light, Classic, HighContrast };

inline constexpr Names<ThemeChoice, 4> themeNames{{
    {ThemeChoice::Dark, "dark", "theme.dark"_text},
    {ThemeChoice::Light, "light", "theme.light"_text},
    {ThemeChoice::Classic, "classic", "theme.classic"_text},
    {ThemeChoice::HighContrast, "high-contrast", "theme.high_contrast"_text},
}};

inline constexpr int smallestInterface = 75;
inline constexpr int largestInterface = 200;
/// The bounds of a fixed cell size, in pixels.
inline constexpr int smallestFixedCell = 12;
inline constexpr int largestFixedCell = 96;

/// The bounds of how long a finger rests to flag, in milliseconds.
inline constexpr int shortestHold = 150;
inline constexpr int longestHold = 800;

/// The window's place and size, in the desktop's coordinates.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    friend constexpr bool operator==(WindowPlace, WindowPlace) = default;
};

/// All that the player has chosen. `settings/storage.cpp` says how each member is stored.
struct Settings {
    std::optional<wording::Language> language;  ///< Empty follows the system.
    std::optional<Difficulty> lastDifficulty;   ///< Empty until the first game.
    std::string playerName;                     ///< Goes into each new game, and so into its exports.
    std::string siteAddress;  ///< Of the browser game, for links. Empty takes that of the build, if it has one.
    Difficulty custom{{24, 20}, 80};
    std::vector<SavedBoard> savedBoards;
    dealing::Rules rules = dealing::Rules::Random;
    std::optional<dealing::Grade> grade;  ///< Of no-guess boards. Empty takes any.
    dealing::FirstClick firstClick = dealing::FirstClick::Opening;
    bool plainDigits = false;  ///< 1 in place of ①.
    bool questionMarks = false;
    bool chordOnClick = true;
    int holdMilliseconds = 350;
    bool showsFigures = false;  ///< At the end of a game.
    bool liveCounters = false;  ///< 3BV/s and the estimated time.
    bool hideClock = false;     ///< Until the game ends.
    bool dimFinished = false;   ///< Dims numbers that have nothing left to open.
    bool noFlags = false;       ///< Flags cannot be set.
    bool swapButtons = false;
    bool flagOnClick = false;        ///< A click on a number flags its neighbours, if they must all be mines.
    bool playsObviousMoves = false;  ///< Opens and flags what single numbers prove.
    bool restartAfterLoss = false;
    view::KeyMap keys;
    bool fixedCells = false;   ///< The window fits itself around the board, and not the board into the window.
    int cellPixels = 24;       ///< Of fixed cells.
    bool classicSkin = false;  ///< In place of the theme and of the choice of digits.
    /// Which of the skin, fixed cells and open Figures were on before the setup for speed, a bit each.
    int beforeSpeedSetup = 0;
    ThemeChoice theme = ThemeChoice::Dark;
    int interfacePercent = 100;
    int volumePercent = 50;
    bool animations = true;
    std::set<std::string> mastered;  ///< The names of lessons.
    std::string lastFolder;          ///< Of the file list.
    bool fullscreen = false;
    std::optional<WindowPlace> window;
    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace minesweeper::settings
