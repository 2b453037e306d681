#include "engine/notation/puzzle_code.hpp"

#include <fmt/core.h>

#include <array>

#include "engine/difficulty.hpp"
#include "engine/message.hpp"
#include "engine/text.hpp"

namespace minesweeper {
namespace {

constexpr std::string_view base27Digits = "0123456789abcdefghijklmnopq";
/// What a cell counts in its character, by its place among the three. It is covered (0), open (1) or a mine (2).
constexpr std::array<std::size_t, 3> placeValues{9, 3, 1};

std::size_t puzzleCodeLength(Grid grid) { return (grid.cellCount() + 2) / 3; }

Puzzle puzzleOfDigits(Grid grid, std::string_view digits) {
    if (grid.cellCount() > mostPuzzleCells) throwUserError("error.puzzle_too_large"_text, mostPuzzleCells);
    if (digits.size() != puzzleCodeLength(grid))
        throwUserError("error.code_length"_text, digits.size(), grid.width, grid.height, puzzleCodeLength(grid));
    std::vector<Cell> mines;
    std::vector<Cell> open;
    for (const Cell cell : grid) {
        const int index = grid.indexOf(cell);
        const std::size_t content = base27Digits.find(digits[index / 3]) / placeValues.at(index % 3) % 3;
        if (content > 0) (content == 1 ? open : mines).push_back(cell);
    }
    (void)checkedDifficulty(grid.width, grid.height, static_cast<int>(mines.size()));
    return {Layout(grid, mines), std::move(open)};
}

}  // namespace

std::optional<Puzzle> findPuzzleCode(std::string_view line) {
    if (line.find('p') == std::string_view::npos) return std::nullopt;  // Spares the rows of a large board the search.
    while (hasAnyOf(decimalDigits, line)) {
        line.remove_prefix(line.find_first_of(decimalDigits));
        const std::string_view width = readWhile(decimalDigits, line);
        std::string_view rest = line;
        if (!skipPrefix("x", rest)) continue;
        const std::string_view height = readWhile(decimalDigits, rest);
        if (height.empty() || !(skipPrefix(":p", rest) || skipPrefix("%3ap", rest))) continue;
        const std::string_view digits = readWhile(base27Digits, rest);
        // "9x9:puzzle" is a title.
        if (digits.empty() || hasAnyOf("rstuvwxyz", rest.substr(0, 1))) continue;
        return puzzleOfDigits(parseDifficulty(width, height, "1").grid, digits);
    }
    return std::nullopt;
}

std::string toPuzzleCode(const Puzzle& puzzle) {
    const Grid grid = puzzle.layout.grid();
    std::vector<std::size_t> values(puzzleCodeLength(grid));
    const auto add = [&](Cell cell, std::size_t content) {
        values[grid.indexOf(cell) / 3] += content * placeValues.at(grid.indexOf(cell) % 3);
    };
    for (const Cell cell : puzzle.open) add(cell, 1);
    for (const Cell cell : puzzle.layout.mines()) add(cell, 2);
    std::string code = fmt::format("{}x{}:p", grid.width, grid.height);
    for (const std::size_t value : values) code += base27Digits[value];
    return code;
}

}  // namespace minesweeper
