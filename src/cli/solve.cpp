#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/solution.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "solver/guess.hpp"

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
        const Analysis analysis = reader.blamingLast([&] { return analyse(position); });
        const Solution solution{position, analysis, flags.best,
                                flags.best ? bestCell(position, analysis) : std::nullopt};
        if (!isFirst && !flags.json) print("\n");
        print(flags.json ? solutionAsJsonLine(solution) : solutionForPeople(solution, words));
    }
}

}  // namespace

void addSolve(Usage& program) {
    const auto flags = std::make_shared<SolveFlags>();
    Usage usage = program.command("solve", "solve.about"_text);
    usage.argument("FILE", Usage::Count::One, "solve.file"_text,
                   [flags](const std::string& text) { flags->file = text; });
    usage.flag("--best", "solve.best"_text, flags->best);
    usage.flag("--json", "usage.json"_text, flags->json);
    usage.onRun([flags, &words = usage.words()] { solve(*flags, words); });
}

}  // namespace minesweeper
