#include <memory>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "dealing/clearing.hpp"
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
    const Workload workload = workloadOf(layout);
    const int zini = ziniOf(layout);
    if (flags.json) {
        Json json = boardFiguresAsJson(layout.difficulty(), workload, zini);
        if (board.start) json["grade"] = gradeAsJson(gradeOf(layout, *board.start));
        printJsonLine(json);
    } else {
        print(boardFiguresAsText(words, layout.difficulty(), workload, zini));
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

void addInspect(Usage& program) {
    const auto flags = std::make_shared<InspectFlags>();
    Usage usage = program.command("inspect", "inspect.about"_text);
    usage.argument("FILE", Usage::Count::One, "inspect.file"_text,
                   [flags](const std::string& text) { flags->file = toPath(text); });
    usage.flag("--json", "usage.json"_text, flags->json);
    usage.onRun([flags, words = &usage.words()] { inspect(*flags, *words); });
}

}  // namespace minesweeper
