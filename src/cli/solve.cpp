#include <memory>

#include "cli/commands.hpp"
#include "cli/mines_flag.hpp"
#include "cli/output.hpp"
#include "cli/solution.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "solver/guess/guess.hpp"

namespace minesweeper::cli {
namespace {

struct SolveFlags {
    std::string file;
    MinesFlag mines;
    bool best = false;
    bool json = false;
};

void solve(const SolveFlags& flags, const wording::Wording& words) {
    replay::DocumentReader reader(platform::toPath(flags.file), replay::Wanted::Position);
    for (bool isFirst = true; const std::optional<replay::Document> document = flags.mines.next(reader);
         isFirst = false) {
        const auto& position = std::get<Position>(*document);
        const solver::Analysis analysis = reader.withLastLocation([&] { return solver::analyse(position); });
        const Solution solution{position, analysis, flags.best,
                                flags.best ? solver::bestCell(position, analysis) : std::nullopt};
        if (!isFirst && !flags.json) print("\n");
        print(flags.json ? solutionAsJsonLine(solution) : solutionAsText(solution, words));
    }
}

}  // namespace

void addSolve(program::CommandParser& program) {
    const auto flags = std::make_shared<SolveFlags>();
    program::CommandParser parser = program.command("solve", "solve.about"_text);
    parser.argument("FILE", program::CommandParser::Count::One, "solve.file"_text,
                    [flags](const std::string& text) { flags->file = text; });
    parser.flag("--best", "solve.best"_text, flags->best);
    flags->mines.addTo(parser);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, &words = parser.words()] { solve(*flags, words); });
}

}  // namespace minesweeper::cli
