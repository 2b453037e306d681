#pragma once

#include "program/command_line.hpp"

namespace minesweeper::cli {

// Each of these adds one command to the program, and lives in the file of that name.
void addGenerate(program::CommandParser& program);
void addPuzzles(program::CommandParser& program);
void addInspect(program::CommandParser& program);
void addConvert(program::CommandParser& program);
void addHint(program::CommandParser& program);
void addReview(program::CommandParser& program);
void addFewest(program::CommandParser& program);
void addSolve(program::CommandParser& program);
void addAutoplay(program::CommandParser& program);
void addCurrent(program::CommandParser& program);
void addHistory(program::CommandParser& program);
void addImport(program::CommandParser& program);
void addExport(program::CommandParser& program);
void addDelete(program::CommandParser& program);
void addStats(program::CommandParser& program);
void addRepair(program::CommandParser& program);

}  // namespace minesweeper::cli
