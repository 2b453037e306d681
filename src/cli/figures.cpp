#include "cli/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/figures.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

std::string figureTable(const Wording& words, const std::vector<Figure>& figures) {
    constexpr int leastLabelWidth = 11;
    int labelWidth = leastLabelWidth;
    for (const Figure& figure : figures) labelWidth = std::max(labelWidth, displayWidth(words(figure.label)));
    std::string table;
    for (const Figure& figure : figures) {
        table += fmt::format("  {:<{}}{:>8}  {}\n", words(figure.label), labelWidth, words(figure.value),
                             words(figure.about));
    }
    return table;
}

TextKey inspectedResult(Status status) {
    if (status == Status::Won) return "inspect.won"_text;
    return status == Status::Lost ? "inspect.lost"_text : "inspect.unfinished"_text;
}

Json fieldsAsJson(Difficulty difficulty, const std::vector<FigureField>& fields) {
    Json json{{"width", difficulty.grid.width}, {"height", difficulty.grid.height}, {"mines", difficulty.mines}};
    for (const FigureField& field : fields)
        json[std::string(field.key)] = std::visit([](const auto& value) { return Json(value); }, field.value);
    return json;
}

}  // namespace

Json boardFiguresAsJson(Difficulty difficulty, BoardMetrics metrics, int zini) {
    return fieldsAsJson(difficulty, fieldsOfBoard(metrics, zini));
}

Json gameFiguresAsJson(const GameFacts& facts, const Summary& summary, int zini) {
    return fieldsAsJson(facts.difficulty, fieldsOfGame(facts.difficulty, summary, zini, facts.player));
}

std::string boardFiguresAsText(const Wording& words, Difficulty difficulty, BoardMetrics metrics, int zini) {
    return fmt::format("{}\n{}", words("inspect.board"_text, toText(difficulty)),
                       figureTable(words, figuresOfBoard(metrics, zini)));
}

std::string gameFiguresAsText(const Wording& words, const GameFacts& facts, const Summary& summary, int zini) {
    Message heading = makeMessage("inspect.game"_text, toText(facts.difficulty), inspectedResult(summary.status));
    if (!facts.player.empty()) heading = makeMessage("inspect.played_by"_text, heading, facts.player);
    return fmt::format("{}\n{}", words(heading), figureTable(words, figuresOfGame(facts.difficulty, summary, zini)));
}

}  // namespace minesweeper
