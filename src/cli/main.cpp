#include "cli/commands.hpp"
#include "platform/progress_line.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    using namespace minesweeper;
    const ProgressLine progress;
    const auto addCommands = [](CommandParser& program) {
        addGenerate(program);
        addInspect(program);
        addConvert(program);
        addHint(program);
        addReview(program);
        addSolve(program);
        addAutoplay(program);
        addCurrent(program);
        addHistory(program);
        addImport(program);
        addExport(program);
        addDelete(program);
        addStats(program);
        addRepair(program);
    };
    return static_cast<int>(
        runProgram({"minesweeper-cli", "usage.about_cli"_text}, programArguments(argc, argv), addCommands));
}
