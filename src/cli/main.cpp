#include "cli/commands.hpp"
#include "platform/progress_line.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    using namespace minesweeper;
    const platform::ProgressLine progress;
    const auto addCommands = [](program::CommandParser& program) {
        cli::addGenerate(program);
        cli::addPuzzles(program);
        cli::addInspect(program);
        cli::addConvert(program);
        cli::addHint(program);
        cli::addReview(program);
        cli::addFewest(program);
        cli::addSolve(program);
        cli::addAutoplay(program);
        cli::addCurrent(program);
        cli::addHistory(program);
        cli::addImport(program);
        cli::addExport(program);
        cli::addDelete(program);
        cli::addStats(program);
        cli::addRepair(program);
    };
    return static_cast<int>(program::runProgram({"minesweeper-cli", "usage.about_cli"_text},
                                                platform::programArguments(argc, argv), addCommands));
}
