#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/solution.hpp"
#include "engine/notation/reader.hpp"
#include "platform/input_file.hpp"
#include "platform/system.hpp"
#include "solver/guess.hpp"

namespace minesweeper {
namespace {

struct SolveFlags {
    std::string file;
    bool best = false;
    bool json = false;
};

std::string answerTo(const Diagram& diagram, const SolveFlags& flags, const Wording& words) {
    const Position position = toPosition(diagram);
    const Analysis analysis = located("error.at_line"_text, diagram.line, [&] { return analyse(position); });
    const Solution solution{position, analysis, flags.best, flags.best ? bestCell(position, analysis) : std::nullopt};
    return flags.json ? solutionAsJsonLine(solution) : solutionForPeople(solution, words);
}

void solve(const SolveFlags& flags, const Wording& words) {
    const std::string name = flags.file == "-" ? words("solve.standard_input"_text) : flags.file;
    const auto inFile = [&](const auto& work) { return located("error.in_file"_text, name, work); };
    InputFile input = inFile([&] { return InputFile(toPath(flags.file)); });
    NotationReader reader;
    bool isAtEnd = false;
    const auto nextAnswer = [&]() -> std::optional<std::string> {
        while (!isAtEnd) {
            const std::optional<std::string> line = input.readLine();
            isAtEnd = !line;
            const std::optional<Diagram> diagram = line ? reader.feed(*line) : reader.finish();
            if (diagram) return answerTo(*diagram, flags, words);
        }
        return std::nullopt;
    };

    for (bool isFirst = true; const std::optional<std::string> answer = inFile(nextAnswer); isFirst = false) {
        if (!isFirst && !flags.json) print("\n");
        print(*answer);
        input.restartLimit();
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
