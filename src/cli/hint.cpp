#include <memory>

#include "cli/commands.hpp"
#include "cli/marked_board.hpp"
#include "cli/output.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {
namespace {

struct HintFlags {
    std::filesystem::path file;
    std::optional<std::string> near;
    bool json = false;
};

std::string_view jsonNameOf(HintKind kind) {
    constexpr std::array<std::string_view, 4> names{"safe", "guess", "too-complex", "finished"};
    return names[static_cast<std::size_t>(kind)];
}

Json hintAsJson(const Hint& hint, const Position& position, const Wording& words) {
    const Proof proof = hint.proof.value_or(Proof{});
    return {{"cell", hint.cell ? Json(*hint.cell) : Json()},
            {"is", jsonNameOf(hint.kind)},
            {"odds", hint.cell ? Json(hint.odds) : Json()},
            {"because", proof.because},
            {"given", proof.given},
            {"uses_mine_count", proof.count.has_value()},
            {"wrong_flags", hint.wrongFlags},
            {"pattern", hint.proof ? named(patternNames, proof.pattern).name : jsonNameOf(hint.kind)},
            {"text", words(hintInFull(hint, position))}};
}

std::string hintAsText(const Hint& hint, const Position& position, const Wording& words) {
    const std::vector<HintStep> steps = hintSteps(hint, position, MarkStyle::Characters);
    std::string shown;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        shown += words("hint.step"_text, at + 1, steps[at].title, steps[at].text) + '\n';
        // The steps after it outline the same numbers.
        const bool onlyPoints = hint.proof && at == 1;
        if (!onlyPoints) shown += markedBoard(position, steps[at].highlights);
    }
    return shown;
}

void giveHints(const HintFlags& flags, const Wording& words) {
    DocumentReader reader(flags.file, Wanted::Position);
    for (bool isFirst = true; const std::optional<Document> document = reader.next(); isFirst = false) {
        const auto& position = std::get<Position>(*document);
        const Grid grid = position.grid();
        const Cell near =
            flags.near ? checkingFlag("--near", [&] { return parseCell(*flags.near, grid); }) : grid.centre();
        const Hint hint = reader.blamingLast([&] { return hintFor(position, near); });
        if (flags.json) {
            printJsonLine(hintAsJson(hint, position, words));
        } else {
            if (!isFirst) print("\n");
            print(hintAsText(hint, position, words));
        }
    }
}

}  // namespace

void addHint(Usage& program) {
    const auto flags = std::make_shared<HintFlags>();
    Usage usage = program.command("hint", "hint.about"_text);
    usage.argument("FILE", Usage::Count::One, "hint.file"_text,
                   [flags](const std::string& text) { flags->file = toPath(text); });
    usage.option("--near", "X,Y", "hint.near"_text, [flags](const std::string& text) { flags->near = text; });
    usage.flag("--json", "usage.json"_text, flags->json);
    usage.onRun([flags, words = &usage.words()] { giveHints(*flags, *words); });
}

}  // namespace minesweeper
