#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "coach/review/lost_clicks.hpp"
#include "platform/progress_line.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "replay/playthrough.hpp"
#include "wording/clicks_text.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::cli {
namespace {

struct FewestFlags {
    std::filesystem::path file;
    bool json = false;
};

std::string_view verbOf(MoveKind kind) {
    if (isMark(kind)) return "flag";
    return kind == MoveKind::Chord ? "chord" : "reveal";
}

/// Only a won game has `clicks`.
coach::ClickReview clickReviewOf(const replay::Document& document) {
    if (const auto* const recording = std::get_if<replay::Recording>(&document)) {
        if (replay::Playthrough(*recording).summary().status == Status::Won && !replay::isOutline(recording->facts))
            return coach::reviewClicks(*recording, [](double share) { platform::reportProgress(share); }).finish();
        return {.perfect = coach::perfectClearingOf(*recording).finish()};
    }
    const auto* const puzzle = std::get_if<Puzzle>(&document);
    const Board board = replay::boardIn(document);
    Game game = gameOf(puzzle != nullptr ? *puzzle : Puzzle{board.layout, {}});
    return {.perfect = solver::fewestClicks(std::move(game), board.start.value_or(Cell{})).finish()};
}

// A huge board has half a million moves, which would take several times the memory as JSON values.
void printClicksAsJson(const coach::ClickReview& review) {
    std::string line = fmt::format(R"({{"clicks":{},"exact":{},"lower_bound":{},"moves":[)", review.perfect.clicks(),
                                   review.perfect.isExact(), review.perfect.lowerBound);
    for (const Move move : review.perfect.moves)
        line += fmt::format(R"({{"do":"{}","cell":[{},{}]}},)", verbOf(move.kind), move.cell.column, move.cell.row);
    if (line.back() == ',') line.pop_back();
    line += ']';
    if (review.clicks > 0) {
        Json lost = review.lost ? Json::array() : Json();
        for (const coach::LostClick& click : review.lost.value_or(std::vector<coach::LostClick>()))
            lost.push_back({{"time_ms", click.time.count()},
                            {"cost", click.cost},
                            {"do", verbOf(click.move.kind)},
                            {"cell", click.move.cell}});
        line += R"(,"lost":)" + lost.dump();
    }
    print(line + "}\n");
}

void printClicksAsText(const coach::ClickReview& review, const wording::Wording& words) {
    const solver::Clearing& perfect = review.perfect;
    std::string text = perfect.isExact() ? words("fewest.exact"_text, perfect.clicks())
                                         : words("fewest.unproved"_text, perfect.clicks(), perfect.lowerBound);
    for (const Move move : perfect.moves)
        text += fmt::format("\n  {} {},{}", verbOf(move.kind), move.cell.column, move.cell.row);
    if (review.clicks > 0) text += '\n' + words(wording::clicksSentence(review.clicks, perfect));
    for (const coach::LostClick& click : review.lost.value_or(std::vector<coach::LostClick>())) {
        text += fmt::format("\n  +{} {:>9} {} {},{}", click.cost, words(wording::secondsText(click.time)),
                            verbOf(click.move.kind), click.move.cell.column, click.move.cell.row);
    }
    print(text + '\n');
}

void printFewest(const FewestFlags& flags, const wording::Wording& words) {
    replay::DocumentReader reader(flags.file, replay::Wanted::Mines);
    for (bool isFirst = true; const std::optional<replay::Document> document = reader.next(); isFirst = false) {
        if (!isFirst && !flags.json) print("\n");
        const coach::ClickReview review = clickReviewOf(*document);
        flags.json ? printClicksAsJson(review) : printClicksAsText(review, words);
    }
}

}  // namespace

void addFewest(program::CommandParser& program) {
    const auto flags = std::make_shared<FewestFlags>();
    program::CommandParser parser = program.command("fewest", "fewest.about"_text);
    parser.argument("FILE", program::CommandParser::Count::One, "inspect.file"_text,
                    [flags](const std::string& text) { flags->file = platform::toPath(text); });
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { printFewest(*flags, *words); });
}

}  // namespace minesweeper::cli
