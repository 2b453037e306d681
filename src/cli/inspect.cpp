#include <memory>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "dealing/layout_solver.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/playthrough.hpp"
#include "replay/zini.hpp"
#include "wording/grade_text.hpp"

namespace minesweeper::cli {
namespace {

struct InspectFlags {
    std::filesystem::path file;
    bool json = false;
};

Json gradeAsJson(std::optional<dealing::Grade> grade) {
    return grade ? Json(named(dealing::gradeNames, *grade).name) : Json();
}

void inspectBoard(const Board& board, const InspectFlags& flags, const wording::Wording& words) {
    const Layout& layout = board.layout;
    const BoardMetrics metrics = metricsOf(layout);
    const int zini = replay::ziniOf(layout);
    if (flags.json) {
        Json json = boardFiguresAsJson(layout.difficulty(), metrics, zini);
        if (board.start) json["grade"] = gradeAsJson(dealing::gradeOf(layout, *board.start));
        printJsonLine(json);
    } else {
        print(boardFiguresAsText(words, layout.difficulty(), metrics, zini));
        if (board.start) print(words(wording::gradingSentence(coach::gradingOf(layout, *board.start))) + '\n');
    }
}

void inspectGame(const replay::Recording& recording, const InspectFlags& flags, const wording::Wording& words) {
    const replay::Playthrough played(recording);
    const int zini = replay::ziniOf(*played.game().layout());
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
        if (const auto* const recording = std::get_if<replay::Recording>(&*document)) {
            inspectGame(*recording, flags, words);
        } else {
            inspectBoard(std::get<Board>(*document), flags, words);
        }
    }
}

}  // namespace

void addInspect(program::CommandParser& program) {
    const auto flags = std::make_shared<InspectFlags>();
    program::CommandParser parser = program.command("inspect", "inspect.about"_text);
    parser.argument("FILE", program::CommandParser::Count::One, "inspect.file"_text,
                    [flags](const std::string& text) { flags->file = platform::toPath(text); });
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { inspect(*flags, *words); });
}

}  // namespace minesweeper::cli
