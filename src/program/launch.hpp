#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "coach/puzzles/collection.hpp"
#include "program/deal_flags.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::program {

/// What the command line of a game asks for.
struct LaunchOptions {
    DealFlags deal;
    std::optional<wording::Language> language;
    wording::FormatSource formats = wording::FormatSource::OfLanguage;
    std::filesystem::path dataFolder;
    std::optional<replay::Document> document;
    std::optional<std::string> shareCode;
    std::optional<coach::Rung> puzzle;
    bool opensDaily = false;
    bool fullscreen = false;
};

/// Declares --daily.
void addDailyFlag(CommandParser& parser, LaunchOptions& launch);
/// Declares --puzzle, which rejects the flags that ask for a board. Call it after those.
void addPuzzleFlag(CommandParser& parser, LaunchOptions& launch);

/// Does the work of `main` for the window and the console game: reads the command line, calls `play`, and returns the
/// exit status. `addOwnFlags` declares the flags that only this program takes.
[[nodiscard]] int runGame(const ProgramInfo& program, int argc, char** argv,
                          const std::function<void(CommandParser&, LaunchOptions&)>& addOwnFlags,
                          const std::function<void(const LaunchOptions&)>& play);

}  // namespace minesweeper::program
