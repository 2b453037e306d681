#include <memory>

#include "cli/commands.hpp"
#include "cli/marked_board.hpp"
#include "cli/mines_flag.hpp"
#include "cli/output.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "wording/explanation_text.hpp"

namespace minesweeper::cli {
namespace {

struct HintFlags {
    std::filesystem::path file;
    std::optional<std::string> near;
    std::optional<std::string> cell;
    MinesFlag mines;
    bool json = false;
};

std::string_view jsonNameOf(coach::HintKind kind) {
    switch (kind) {
        case coach::HintKind::Safe: return "safe";
        case coach::HintKind::Guess: return "guess";
        case coach::HintKind::TooComplex: return "too-complex";
        case coach::HintKind::Finished: break;
    }
    return "finished";
}

std::string_view jsonNameOf(coach::Finding finding) {
    switch (finding) {
        case coach::Finding::Safe: return "safe";
        case coach::Finding::Mine: return "mine";
        case coach::Finding::Undecided: return "guess";
        case coach::Finding::TooComplex: break;
    }
    return "too-complex";
}

/// What is printed, be it a hint or the answer about one cell.
struct Advice {
    std::optional<Cell> cell;
    std::string_view is;
    double odds = 0;
    std::optional<coach::Proof> proof;
    std::vector<Cell> wrongFlags;
    std::vector<Cell> pocket;
    Message text;
    std::vector<wording::HintStep> steps;
};

Advice adviceOnNextMove(const Position& position, std::optional<Cell> near) {
    coach::Hint hint = coach::hintFor(position, near.value_or(position.grid().centre()));
    if (!near) hint.atCursor.reset();
    Advice advice{hint.cell, jsonNameOf(hint.kind), hint.odds, hint.proof, hint.wrongFlags};
    if (hint.guess) advice.pocket = hint.guess->pocket;
    if (hint.atCursor) advice.pocket = hint.atCursor->pocket;
    advice.text = wording::hintInFull(hint, position);
    advice.steps = wording::hintSteps(hint, position, wording::MarkStyle::Characters);
    return advice;
}

Advice adviceOnCell(const Position& position, Cell cell) {
    const solver::Analysis analysis = solver::analyse(position);
    const coach::Explanation explanation = coach::explainCell(position, analysis, cell);
    Advice advice{cell, jsonNameOf(explanation.finding), explanation.odds, explanation.proof};
    for (const Cell safe : analysis.safe) {
        if (position.isFlagged(safe)) advice.wrongFlags.push_back(safe);
    }
    advice.pocket = explanation.pocket;
    advice.text =
        wording::stepsInFull(wording::explanationSteps(explanation, position, wording::MarkStyle::Coordinates));
    advice.steps = wording::explanationSteps(explanation, position, wording::MarkStyle::Characters);
    return advice;
}

Json adviceAsJson(const Advice& advice, const wording::Wording& words) {
    const coach::Proof proof = advice.proof.value_or(coach::Proof{});
    return {{"cell", advice.cell ? Json(*advice.cell) : Json()},
            {"is", advice.is},
            {"odds", advice.cell ? Json(advice.odds) : Json()},
            {"because", proof.because},
            {"given", proof.given},
            {"uses_mine_count", proof.count.has_value()},
            {"wrong_flags", advice.wrongFlags},
            {"pattern", advice.proof ? named(coach::patternNames, proof.pattern).name : advice.is},
            {"text", words(advice.text)},
            {"pocket", advice.pocket}};
}

std::string adviceAsText(const Advice& advice, const Position& position, const wording::Wording& words) {
    std::string shown;
    for (std::size_t at = 0; at < advice.steps.size(); ++at) {
        const wording::HintStep& step = advice.steps[at];
        shown += words("hint.step"_text, at + 1, step.title, step.text) + '\n';
        // A step that only points at numbers needs no picture, since the steps after it outline them too.
        const bool onlyPoints = std::ranges::all_of(
            step.highlights, [](const wording::Highlight& mark) { return mark.kind == wording::HighlightKind::Proof; });
        if (!onlyPoints) shown += markedBoard(position, step.highlights);
    }
    return shown;
}

std::optional<Cell> cellOfFlag(std::string_view flag, const std::optional<std::string>& text, Grid grid) {
    if (!text) return std::nullopt;
    return program::validateFlag(flag, [&] { return parseCell(*text, grid); });
}

void giveHints(const HintFlags& flags, const wording::Wording& words) {
    if (flags.near && flags.cell) throw program::UsageError("hint.near_and_cell"_text);
    replay::DocumentReader reader(flags.file, replay::Wanted::Position);
    for (bool isFirst = true; const std::optional<replay::Document> document = flags.mines.next(reader);
         isFirst = false) {
        const auto& position = std::get<Position>(*document);
        const std::optional<Cell> near = cellOfFlag("--near", flags.near, position.grid());
        const std::optional<Cell> cell = cellOfFlag("--cell", flags.cell, position.grid());
        const Advice advice = reader.withLastLocation(
            [&] { return cell ? adviceOnCell(position, *cell) : adviceOnNextMove(position, near); });
        if (flags.json) {
            printJsonLine(adviceAsJson(advice, words));
        } else {
            if (!isFirst) print("\n");
            print(adviceAsText(advice, position, words));
        }
    }
}

}  // namespace

void addHint(program::CommandParser& program) {
    const auto flags = std::make_shared<HintFlags>();
    program::CommandParser parser = program.command("hint", "hint.about"_text);
    parser.argument("FILE", program::CommandParser::Count::One, "hint.file"_text,
                    [flags](const std::string& text) { flags->file = platform::toPath(text); });
    parser.option("--near", "X,Y", "hint.near"_text, [flags](const std::string& text) { flags->near = text; });
    parser.option("--cell", "X,Y", "hint.cell"_text, [flags](const std::string& text) { flags->cell = text; });
    flags->mines.addTo(parser);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { giveHints(*flags, *words); });
}

}  // namespace minesweeper::cli
