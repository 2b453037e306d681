#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "platform/file_dialog.hpp"
#include "platform/system.hpp"
#include "replay/recording.hpp"
#include "view/key.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper::view {

/// What one front end can do and another cannot. Screens ask for these, and never for the front end's name.
enum class Ability {
    Pictures,  ///< Draws its own cells and marks, so it has themes, sizes and animations.
    Fullscreen,
    Zoom,
    Clipboard,
    ControlKeys,  ///< Ctrl+Z and the like reach the game, and not the shell.
    Sound,
    Touch,
    Speech,  ///< Shows no board, so hints name cells by their coordinates.
};

/// The value of the build option MINESWEEPER_SITE.
[[nodiscard]] std::string_view siteOfBuild();

/// What the app needs from the program around it.
struct Host {
    std::set<Ability> abilities;
    /// How often it is worth drawing something that moves.
    std::chrono::milliseconds frameTime{50};
    /// Makes the loop call `App::advance`. Called from any thread.
    std::function<void()> wake = [] {};
    /// What is printed on a key, where that differs from a US keyboard.
    std::function<std::optional<std::string>(Key)> labelOf = [](Key) { return std::nullopt; };
    /// Whether it has glyphs for those letters.
    std::function<bool(std::string_view)> canShow = [](std::string_view) { return true; };
    std::function<bool()> hasPadPlugged = [] { return false; };
    std::function<bool()> hasSoundDevice = [] { return true; };
    /// The clipboard. Where reading it takes a while, `paste` gives nothing, and a `Pasted` command comes later.
    std::function<void(const std::string&)> copy = [](const std::string&) {};
    std::function<std::optional<std::string>()> paste = [] { return std::string(); };
    /// The system's dialog for files. The second is called on a worker.
    std::function<bool()> canPickFile = [] { return false; };
    std::function<platform::FileDialogResult(const platform::FileDialogRequest&, const std::stop_token&)>
        showFileDialog;
    /// Hands the database over as a download. Null where it is saved like any other file.
    std::function<void()> downloadData;
    /// Whether the data is in a browser that has not promised to keep it.
    std::function<bool()> mayLoseData = [] { return false; };
    /// The address of the browser game, for links. It is empty if that is not known.
    std::string site = std::string(siteOfBuild());
    /// Hands a message to the system's share sheet, and returns whether there is one.
    std::function<bool(const std::string&)> share = [](const std::string&) { return false; };
    /// A page is left by closing its tab.
    bool canQuit = true;
    /// Without threads, the coach would hold the game up on a larger board.
    std::optional<int> mostCells;
    std::function<replay::Date()> date = [] {
        return std::chrono::floor<replay::Date::duration>(std::chrono::system_clock::now());
    };
    std::function<Seed()> seed = platform::freshSeed;

    [[nodiscard]] bool has(Ability ability) const { return abilities.contains(ability); }
    /// How hints name the marks that they put on the board.
    [[nodiscard]] wording::MarkStyle markStyle() const;
    [[nodiscard]] bool canHold(Grid grid) const { return !mostCells || grid.cellCount() <= *mostCells; }
    /// Throws `UserError` if a board is too large for this front end.
    void checkSize(Grid grid) const;
};

}  // namespace minesweeper::view
