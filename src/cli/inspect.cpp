#include <memory>

#include "cli/commands.hpp"
#include "cli/figures.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/playthrough.hpp"
#include "replay/zini.hpp"

namespace minesweeper {
namespace {

struct InspectFlags {
    std::filesystem::path file;
    bool json = false;
};

void inspectBoard(const Layout& layout, const InspectFlags& flags, const Wording& words) {
    const Workload workload = workloadOf(layout);
    const int zini = ziniOf(layout);
    if (flags.json) {
        printJsonLine(boardFiguresAsJson(layout.difficulty(), workload, zini));
    } else {
        print(boardFiguresAsText(words, layout.difficulty(), workload, zini));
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
            inspectBoard(std::get<Board>(*document).layout, flags, words);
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
