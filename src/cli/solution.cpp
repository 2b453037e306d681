#include "cli/solution.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "wording/numbers.hpp"

namespace minesweeper::cli {
namespace {

void appendJsonCells(std::string& json, const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
        json.append(&cell == cells.data() ? "[" : ",[").append(fmt::format_int(cell.column).c_str()).append(",");
        json.append(fmt::format_int(cell.row).c_str()).append("]");
    }
}

void appendJsonOdds(std::string& json, const Solution& solution) {
    const Grid grid = solution.position.grid();
    double lastOdds = -1;
    std::string lastText;  // Most cells have the odds of the one before.
    for (const Cell cell : grid) {
        if (cell != Cell{}) json.append(",");
        if (cell.column == 0) json.append("[");
        const double odds = solution.analysis.odds[cell];
        if (!solution.position.isCovered(cell)) {
            json.append("null");
        } else {
            if (odds != lastOdds) lastText = fmt::to_string(odds);
            lastOdds = odds;
            json.append(lastText);
        }
        if (cell.column == grid.width - 1) json.append("]");
    }
}

std::string drawnCell(const Solution& solution, Cell cell) {
    const double odds = solution.analysis.odds[cell];
    if (const std::optional<int> number = solution.position.clueAt(cell))
        return *number == 0 ? "." : std::to_string(*number);
    if (odds == 0 || odds == 1) return odds == 0 ? "S" : "*";
    return std::to_string(wording::wholePercent(odds)).append("%");
}

std::string drawnOdds(const Solution& solution) {
    constexpr std::size_t cellWidth = 4;
    const Grid grid = solution.position.grid();
    std::string text;
    const auto appendCell = [&](const std::string& cell) { text.append(cellWidth - cell.size(), ' ').append(cell); };
    text.append(cellWidth + 1, ' ');
    for (int column = 0; column < grid.width; ++column) appendCell(std::to_string(column));
    text.append("\n").append(cellWidth, ' ').append("+").append(cellWidth * grid.width, '-');
    for (const Cell cell : grid) {
        if (cell.column == 0) fmt::format_to(std::back_inserter(text), "\n{:>3} |", cell.row);
        appendCell(drawnCell(solution, cell));
    }
    return text;
}

Message listOfCells(const std::vector<Cell>& cells) {
    constexpr int mostListed = 12;
    if (cells.empty()) return "solve.none"_text;
    std::string list;
    for (const Cell cell : std::span(cells).first(std::min<std::size_t>(cells.size(), mostListed))) {
        fmt::format_to(std::back_inserter(list), "{}{},{}", list.empty() ? "" : "  ", cell.column, cell.row);
    }
    return cells.size() <= mostListed ? Message(list)
                                      : makeMessage("solve.and_more"_text, list, cells.size() - mostListed);
}

Message adviceIn(const Solution& solution) {
    if (!solution.best) return "solve.nothing_left"_text;
    const auto [column, row] = *solution.best;
    const double odds = solution.analysis.odds[*solution.best];
    return odds == 0 ? makeMessage("solve.best_safe"_text, column, row)
                     : makeMessage("solve.best_guess"_text, column, row, wording::oddsAsPercent(odds));
}

}  // namespace

// Written straight to text: a JSON tree of a million cells would take more time and memory than the solver.
std::string solutionAsJsonLine(const Solution& solution) {
    std::string json = R"({"safe":[)";
    appendJsonCells(json, solution.analysis.safe);
    json.append(R"(],"mines":[)");
    appendJsonCells(json, solution.analysis.mines);
    json.append(R"(],"odds":[)");
    appendJsonOdds(json, solution);
    json.append(R"(],"exact":)").append(solution.analysis.exact ? "true" : "false");
    if (solution.wantsBest) {
        json.append(R"(,"best":)");
        json.append(solution.best ? fmt::format("[{},{}]", solution.best->column, solution.best->row) : "null");
    }
    json.append("}\n");
    return json;
}

std::string solutionAsText(const Solution& solution, const wording::Wording& words) {
    std::string text = toText(solution.position.difficulty());
    const auto addLine = [&](const std::string& line) { text.append("\n").append(line); };
    addLine(drawnOdds(solution));
    addLine(words("solve.legend"_text));
    addLine(words("solve.safe"_text, listOfCells(solution.analysis.safe)));
    addLine(words("solve.mines"_text, listOfCells(solution.analysis.mines)));
    if (!solution.analysis.exact) addLine(words("solve.too_complex"_text));
    if (solution.wantsBest) addLine(words(adviceIn(solution)));
    addLine("");
    return text;
}

}  // namespace minesweeper::cli
