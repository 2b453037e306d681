#include <memory>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "dealing/layout_solver.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/playthrough.hpp"
#include "replay/zini.hpp"
#include "wording/grade_text.hpp"

namespace minesweeper {
namespace {

struct InspectFlags {
    std::filesystem::path file;
    bool json = false;
};

Json gradeAsJson(std::optional<Grade> grade) { return grade ? Json(named(gradeNames, *grade).name) : Json(); }

void inspectBoard(const Board& board, const InspectFlags& flags, const Wording& words) {
    const Layout& layout = board.layout;
    const BoardMetrics metrics = metricsOf(layout);
    const int zini = ziniOf(layout);
    if (flags.json) {
        Json json = boardFiguresAsJson(layout.difficulty(), metrics, zini);
        if (board.start) json["grade"] = gradeAsJson(gradeOf(layout, *board.start));
        printJsonLine(json);
    } else {
        print(boardFiguresAsText(words, layout.difficulty(), metrics, zini));
        if (board.start) print(words(gradingSentence(gradingOf(layout, *board.start))) + '\n');
    }
}

void inspectGame(const Recording& recording, const InspectFlags& flags, const Wording& words) {
    const Playthrough played(recording);
    const int zini = ziniOf(*played.game().layout());
    if (flags.json) {
        printJsonLine(gameFiguresAsJson(recording.facts, played.summary(), zini));
    } else {
        print(gameFiguresAsText(words, recording.facts, played.summary(), zini));
    }
}

void inspect(const InspectFlags& flags, const Wording& words) {
    DocumentReader reader(flags.file, Wanted::Mines);
    for (bool isFirst = true; const std::optional<Document> document = reader.next(); isFirst = false) {
        if (!isFirst && !flags.json) print("\n");
        if (const auto* const recording = std::get_if<Recording>(&*document)) {
            inspectGame(*recording, flags, words);
        } else {
            inspectBoard(std::get<Board>(*document), flags, words);
        }
    }
}

}  // namespace

void addInspect(CommandParser& program) {
    const auto flags = std::make_shared<InspectFlags>();
    CommandParser parser = program.command("inspect", "inspect.about"_text);
    parser.argument("FILE", CommandParser::Count::One, "inspect.file"_text,
                    [flags](const std::string& text) { flags->file = toPath(text); });
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { inspect(*flags, *words); });
}

}  // namespace minesweeper
