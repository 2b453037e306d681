#include "cli/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/figures.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::cli {
namespace {

std::string figureTable(const wording::Wording& words, const std::vector<wording::Figure>& figures) {
    constexpr int leastLabelWidth = 11;
    int labelWidth = leastLabelWidth;
    for (const wording::Figure& figure : figures)
        labelWidth = std::max(labelWidth, wording::displayWidth(words(figure.label)));
    std::string table;
    for (const wording::Figure& figure : figures) {
        table += fmt::format("  {:<{}}{:>8}  {}\n", words(figure.label), labelWidth, words(figure.value),
                             words(figure.about));
    }
    return table;
}

TextKey inspectedResult(Status status) {
    if (status == Status::Won) return "inspect.won"_text;
    return status == Status::Lost ? "inspect.lost"_text : "inspect.unfinished"_text;
}

Json fieldsAsJson(Difficulty difficulty, const std::vector<wording::FigureField>& fields) {
    Json json{{"width", difficulty.grid.width}, {"height", difficulty.grid.height}, {"mines", difficulty.mines}};
    for (const wording::FigureField& field : fields)
        json[std::string(field.key)] = std::visit([](const auto& value) { return Json(value); }, field.value);
    return json;
}

}  // namespace

Json boardFiguresAsJson(Difficulty difficulty, BoardMetrics metrics, int zini) {
    return fieldsAsJson(difficulty, wording::fieldsOfBoard(metrics, zini));
}

Json gameFiguresAsJson(const replay::GameFacts& facts, const replay::Summary& summary, int zini) {
    return fieldsAsJson(facts.difficulty, wording::fieldsOfGame(facts.difficulty, summary, zini, facts.player));
}

std::string boardFiguresAsText(const wording::Wording& words, Difficulty difficulty, BoardMetrics metrics, int zini) {
    return fmt::format("{}\n{}", words("inspect.board"_text, toText(difficulty)),
                       figureTable(words, wording::figuresOfBoard(metrics, zini)));
}

std::string gameFiguresAsText(const wording::Wording& words, const replay::GameFacts& facts,
                              const replay::Summary& summary, int zini) {
    Message heading = makeMessage("inspect.game"_text, toText(facts.difficulty), inspectedResult(summary.status));
    if (!facts.player.empty()) heading = makeMessage("inspect.played_by"_text, heading, facts.player);
    return fmt::format("{}\n{}", words(heading),
                       figureTable(words, wording::figuresOfGame(facts.difficulty, summary, zini)));
}

}  // namespace minesweeper::cli
