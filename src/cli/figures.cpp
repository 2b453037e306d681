#include "cli/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "replay/statistics.hpp"
#include "wording/figures.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

std::string figureTable(const Wording& words, const std::vector<Figure>& figures) {
    constexpr int leastLabelWidth = 11;
    int labelWidth = leastLabelWidth;
    for (const Figure& figure : figures) labelWidth = std::max(labelWidth, columnsOf(words(figure.label)));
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

}  // namespace

Json boardFiguresAsJson(Difficulty difficulty, Workload workload, int zini) {
    return {{"width", difficulty.grid.width},
            {"height", difficulty.grid.height},
            {"mines", difficulty.mines},
            {"bbbv", workload.bbbv},
            {"openings", workload.openings},
            {"islands", workload.islands},
            {"zini", zini}};
}

Json gameFiguresAsJson(const GameFacts& facts, const Summary& summary, int zini) {
    const Statistics derived = statisticsOf(summary, facts.difficulty);
    Json json = boardFiguresAsJson(facts.difficulty, summary.workload, zini);
    json["won"] = summary.status == Status::Won;
    json["time_ms"] = summary.time.count();
    json["bbbv_solved"] = summary.solvedBbbv;
    json["left"] = summary.clicks.left;
    json["right"] = summary.clicks.right;
    json["double"] = summary.clicks.chords;
    json["player"] = printable(facts.player);
    json["bbbv_per_second"] = summary.bbbvPerSecond();
    json["ioe"] = derived.ioe;
    json["correctness"] = derived.correctness;
    json["throughput"] = derived.throughput;
    json["stnb"] = derived.stnb;
    json["rqp"] = derived.rqp;
    json["path"] = summary.path;
    json["estimated_seconds"] = derived.estimatedSeconds;
    json["qg"] = derived.qg;
    json["clicks_per_second"] = derived.clicksPerSecond;
    json["effective_per_second"] = derived.effectivePerSecond;
    json["no_flags"] = summary.isFlagless();
    return json;
}

std::string boardFiguresAsText(const Wording& words, Difficulty difficulty, Workload workload, int zini) {
    return fmt::format("{}\n{}", words("inspect.board"_text, toText(difficulty)),
                       figureTable(words, figuresOfBoard(workload, zini)));
}

std::string gameFiguresAsText(const Wording& words, const GameFacts& facts, const Summary& summary, int zini) {
    Message heading = say("inspect.game"_text, toText(facts.difficulty), inspectedResult(summary.status));
    if (!facts.player.empty()) heading = say("inspect.played_by"_text, heading, facts.player);
    return fmt::format("{}\n{}", words(heading), figureTable(words, figuresOfGame(facts.difficulty, summary, zini)));
}

}  // namespace minesweeper
