#include <limits>
#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_output.hpp"
#include "coach/puzzles/collection.hpp"
#include "dealing/deal.hpp"
#include "engine/notation/diagram.hpp"
#include "platform/progress_line.hpp"
#include "platform/system.hpp"
#include "program/deal_flags.hpp"

namespace minesweeper::cli {
namespace {

struct GenerateFlags {
    program::DealFlags deal;
    std::optional<std::string> start;
    std::optional<int> puzzleLevel;
    int count = 1;
    bool json = false;
};

Json boardAsJson(const Board& board, Seed seed) {
    const Difficulty difficulty = board.layout.difficulty();
    return {{"width", difficulty.grid.width},
            {"height", difficulty.grid.height},
            {"mines", difficulty.mines},
            {"start", *board.start},
            {"seed", static_cast<std::uint64_t>(seed)},
            {"mine_cells", board.layout.mines()}};
}

Message whyNoneFound(const dealing::DealRequest& request) {
    const std::string size = toText(request.difficulty);
    if (request.bbbv) return makeMessage("bbbv.none_found"_text, size, request.bbbv->least, request.bbbv->most);
    if (request.grade)
        return makeMessage("grade.none_found"_text, size, named(dealing::gradeNames, *request.grade).name);
    return makeMessage("solver.none_found"_text, size);
}

void generatePuzzles(const GenerateFlags& flags, int level) {
    const program::DealFlags& deal = flags.deal;
    if (deal.difficulty || deal.rules || deal.firstClick || deal.bbbv || flags.start)
        throw program::UsageError(
            makeMessage("error.in_flag"_text, std::string("--puzzle"), "error.puzzle_and_board"_text));
    auto seed = static_cast<std::uint64_t>(deal.seed.value_or(platform::freshSeed()));
    for (int made = 0; made < flags.count; ++made) {
        platform::reportProgress(static_cast<double>(made) / flags.count);
        const std::optional<Puzzle> puzzle =
            dealing::makePuzzle(dealing::puzzleLevels.at(level - 1), Seed{seed++}).finish();
        if (!puzzle) throwUserError("generate.no_puzzle"_text, level);
        printPuzzle(*puzzle, made == 0, flags.json);
    }
}

void generate(const GenerateFlags& flags) {
    if (flags.puzzleLevel) return generatePuzzles(flags, *flags.puzzleLevel);
    dealing::DealRequest request{.difficulty = flags.deal.difficulty.value_or(easy),
                                 .rules = flags.deal.rules.value_or(dealing::Rules::Random),
                                 .firstClick = flags.deal.firstClick.value_or(dealing::FirstClick::Opening),
                                 .seed = flags.deal.seed.value_or(platform::freshSeed()),
                                 .grade = flags.deal.grade,
                                 .bbbv = flags.deal.bbbv};
    if (request.bbbv) program::validateFlag("--bbbv", [&] { checkReachable(*request.bbbv, request.difficulty); });
    const Grid grid = request.difficulty.grid;
    request.start =
        flags.start ? program::validateFlag("--start", [&] { return parseCell(*flags.start, grid); }) : grid.centre();

    for (int dealt = 0; dealt < flags.count; ++dealt) {
        const auto report = [&](double share) { platform::reportProgress((dealt + share) / flags.count); };
        report(0);
        std::optional<Layout> layout = dealing::deal(request, {}, report);
        if (!layout) throw UserError(whyNoneFound(request));
        const Board board{std::move(*layout), request.start};
        if (flags.json) {
            printJsonLine(boardAsJson(board, request.seed));
        } else {
            if (dealt > 0) print("\n");
            print(toText(board));
        }
        request.seed = Seed{static_cast<std::uint64_t>(request.seed) + 1};
    }
}

}  // namespace

void addGenerate(program::CommandParser& program) {
    const auto flags = std::make_shared<GenerateFlags>();
    program::CommandParser parser = program.command("generate", "generate.about"_text);
    program::addDealFlags(parser, flags->deal);
    program::addGradeFlag(parser, flags->deal);
    program::addBbbvFlag(parser, flags->deal);
    parser.option("--start", "X,Y", "generate.start"_text, [flags](const std::string& text) { flags->start = text; });
    parser.option("--puzzle", "LEVEL", "generate.puzzle"_text,
                  [flags](const std::string& text) { flags->puzzleLevel = coach::parseLevel(text); });
    parser.option("--count", "N", "generate.count"_text, [flags](const std::string& text) {
        flags->count = parseInRange(text, "quantity.count"_text, 1, std::numeric_limits<int>::max());
    });
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags] { generate(*flags); });
}

}  // namespace minesweeper::cli
