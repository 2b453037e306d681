#pragma once

#include "program/command_line.hpp"

namespace minesweeper {

// Each of these adds one command to the program, and lives in the file of that name.
void addGenerate(CommandParser& program);
void addInspect(CommandParser& program);
void addConvert(CommandParser& program);
void addHint(CommandParser& program);
void addReview(CommandParser& program);
void addSolve(CommandParser& program);
void addAutoplay(CommandParser& program);
void addCurrent(CommandParser& program);
void addHistory(CommandParser& program);
void addImport(CommandParser& program);
void addExport(CommandParser& program);
void addDelete(CommandParser& program);
void addStats(CommandParser& program);
void addRepair(CommandParser& program);

}  // namespace minesweeper
