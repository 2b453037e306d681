#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/solution.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper {
namespace {

struct SolveFlags {
    std::string file;
    bool best = false;
    bool json = false;
};

void solve(const SolveFlags& flags, const Wording& words) {
    DocumentReader reader(toPath(flags.file), Wanted::Position);
    for (bool isFirst = true; const std::optional<Document> document = reader.next(); isFirst = false) {
        const auto& position = std::get<Position>(*document);
        const Analysis analysis = reader.withLastLocation([&] { return analyse(position); });
        const Solution solution{position, analysis, flags.best,
                                flags.best ? bestCell(position, analysis) : std::nullopt};
        if (!isFirst && !flags.json) print("\n");
        print(flags.json ? solutionAsJsonLine(solution) : solutionAsText(solution, words));
    }
}

}  // namespace

void addSolve(CommandParser& program) {
    const auto flags = std::make_shared<SolveFlags>();
    CommandParser parser = program.command("solve", "solve.about"_text);
    parser.argument("FILE", CommandParser::Count::One, "solve.file"_text,
                    [flags](const std::string& text) { flags->file = text; });
    parser.flag("--best", "solve.best"_text, flags->best);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, &words = parser.words()] { solve(*flags, words); });
}

}  // namespace minesweeper
