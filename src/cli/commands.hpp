#pragma once

#include "program/command_line.hpp"

namespace minesweeper {

// Each of these adds one command to the program, and lives in the file of that name.
void addGenerate(Usage& program);
void addInspect(Usage& program);
void addConvert(Usage& program);
void addHint(Usage& program);
void addReview(Usage& program);
void addSolve(Usage& program);
void addAutoplay(Usage& program);
void addCurrent(Usage& program);
void addHistory(Usage& program);
void addImport(Usage& program);
void addExport(Usage& program);
void addDelete(Usage& program);
void addStats(Usage& program);
void addRepair(Usage& program);

}  // namespace minesweeper
