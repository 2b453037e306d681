#pragma once

#include <filesystem>
#include <optional>

#include "dealing/rules.hpp"
#include "program/command_line.hpp"

namespace minesweeper::program {

/// The flags that choose a board, the same in all three programs. Each is empty unless given.
struct DealFlags {
    std::optional<Difficulty> difficulty;
    std::optional<dealing::Rules> rules;
    std::optional<dealing::FirstClick> firstClick;
    std::optional<Seed> seed;
    std::optional<dealing::Grade> grade;
    std::optional<BbbvRange> bbbv;
};

/// Declares --difficulty, --rules, --first-click and --seed. Call it before the next two, which check against these.
void addDealFlags(CommandParser& parser, DealFlags& flags);
/// Declares --grade, which implies --rules no-guess and rejects rules that may need a guess.
void addGradeFlag(CommandParser& parser, DealFlags& flags);
/// Declares --bbbv, which rejects a range that the given difficulty cannot reach.
void addBbbvFlag(CommandParser& parser, DealFlags& flags);

/// Sets `folder` to the default, and lets --data-dir change it.
void addDataFolderFlag(CommandParser& parser, std::filesystem::path& folder);

}  // namespace minesweeper::program
