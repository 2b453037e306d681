#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "dealing/layout_solver.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/playthrough.hpp"
#include "solver/clicks/zini.hpp"
#include "solver/steps/step_solver.hpp"
#include "wording/grade_text.hpp"

namespace minesweeper::cli {
namespace {

struct InspectFlags {
    std::filesystem::path file;
    bool steps = false;
    bool json = false;
};

Json gradeAsJson(std::optional<dealing::Grade> grade) {
    return grade ? Json(named(dealing::gradeNames, *grade).name) : Json();
}

/// Returns the widths of the steps from the cells `open`, or null if those do not lead to the end.
Json widthsAsJson(const Layout& layout, std::span<const Cell> open) {
    const std::optional<std::vector<int>> widths = open.empty() ? std::nullopt : solver::widthsOf(layout, open);
    return widths ? Json(*widths) : Json();
}

void inspectBoard(const Board& board, std::span<const Cell> open, const InspectFlags& flags,
                  const wording::Wording& words) {
    const Layout& layout = board.layout;
    const BoardMetrics metrics = metricsOf(layout);
    const int zini = solver::ziniOf(layout);
    const Json widths = flags.steps ? widthsAsJson(layout, open) : Json();
    if (flags.json) {
        Json json = boardFiguresAsJson(layout.difficulty(), metrics, zini);
        if (board.start) json["grade"] = gradeAsJson(dealing::gradeOf(layout, *board.start));
        if (flags.steps) json["widths"] = widths;
        printJsonLine(json);
    } else {
        print(boardFiguresAsText(words, layout.difficulty(), metrics, zini));
        if (board.start) print(words(wording::gradingSentence(coach::gradingOf(layout, *board.start))) + '\n');
        if (!flags.steps) return;
        print((widths.is_null()
                   ? words("inspect.no_widths"_text, solver::widestStep)
                   : words("inspect.widths"_text, fmt::format("{}", fmt::join(widths.get<std::vector<int>>(), " ")))) +
              '\n');
    }
}

void inspectGame(const replay::Recording& recording, const InspectFlags& flags, const wording::Wording& words) {
    const replay::Playthrough played(recording);
    const int zini = solver::ziniOf(*played.game().layout());
    if (flags.json) {
        printJsonLine(gameFiguresAsJson(recording.facts, played.summary(), zini));
    } else {
        print(gameFiguresAsText(words, recording.facts, played.summary(), zini));
    }
}

void inspect(const InspectFlags& flags, const wording::Wording& words) {
    replay::DocumentReader reader(flags.file, replay::Wanted::Mines);
    for (bool isFirst = true; const std::optional<replay::Document> document = reader.next(); isFirst = false) {
        if (!isFirst && !flags.json) print("\n");
        if (const auto* const recording = std::get_if<replay::Recording>(&*document);
            recording != nullptr && !replay::isOutline(recording->facts)) {
            inspectGame(*recording, flags, words);
        } else if (const auto* const puzzle = std::get_if<Puzzle>(&*document)) {
            inspectBoard({puzzle->layout, std::nullopt}, puzzle->open, flags, words);
        } else {
            const Board board = replay::boardIn(*document);
            inspectBoard(board, board.start ? std::span(&*board.start, 1) : std::span<const Cell>(), flags, words);
        }
    }
}

}  // namespace

void addInspect(program::CommandParser& program) {
    const auto flags = std::make_shared<InspectFlags>();
    program::CommandParser parser = program.command("inspect", "inspect.about"_text);
    parser.argument("FILE", program::CommandParser::Count::One, "inspect.file"_text,
                    [flags](const std::string& text) { flags->file = platform::toPath(text); });
    parser.flag("--steps", "inspect.steps"_text, flags->steps);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { inspect(*flags, *words); });
}

}  // namespace minesweeper::cli
