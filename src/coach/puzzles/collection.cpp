#include "coach/puzzles/collection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/difficulty.hpp"
#include "engine/notation/puzzle_code.hpp"
#include "engine/text.hpp"
#include "platform/assets.hpp"
#include "solver/odds/analysis.hpp"
#include "solver/steps/step_solver.hpp"

namespace minesweeper::coach {
namespace {

constexpr int dailyLevels = 7;
constexpr int dailyWeeks = 53;
constexpr int ladderSize = levelCount * puzzlesInALevel;

/// The ladder level by level, and then the daily puzzles level by level.
const std::vector<std::string_view>& shippedCodes() {
    static const std::vector<std::string_view> codes = split(platform::assetAt("puzzles.txt"), "\r\n");
    return codes;
}

Puzzle shippedPuzzle(int index) { return findPuzzleCode(shippedCodes().at(index)).value(); }

/// `symmetry` has a bit each for mirroring across, mirroring down, and trading columns for rows.
Puzzle transformed(const Puzzle& puzzle, int symmetry) {
    const Grid grid = puzzle.layout.grid();
    const bool transposes = (symmetry & 4) != 0;
    const auto moved = [&](std::vector<Cell> cells) {
        for (Cell& cell : cells) {
            if ((symmetry & 1) != 0) cell.column = grid.width - 1 - cell.column;
            if ((symmetry & 2) != 0) cell.row = grid.height - 1 - cell.row;
            if (transposes) std::swap(cell.column, cell.row);
        }
        return cells;
    };
    return {Layout(transposes ? Grid{grid.height, grid.width} : grid, moved(puzzle.layout.mines())),
            moved(puzzle.open)};
}

bool needsAGuess(const Puzzle& puzzle) {
    Game game = gameOf(puzzle);
    while (!game.isOver()) {
        const solver::Analysis analysis = solver::analyse(game.position());
        if (analysis.safe.empty()) return analysis.exact;
        for (const Cell cell : analysis.safe) game.play({MoveKind::Reveal, cell});
    }
    return false;
}

}  // namespace

int parseLevel(std::string_view text) { return parseInRange(text, "quantity.level"_text, 1, levelCount); }

Rung parseRung(std::string_view text) {
    const std::string plain = normaliseInput(text);
    const std::vector<std::string_view> parts = split(plain, "- ");
    if (parts.size() != 2) throwUserError("error.not_a_puzzle_number"_text, excerpt(text));
    return {parseLevel(parts[0]), parseInRange(parts[1], "quantity.puzzle"_text, 1, puzzlesInALevel)};
}

std::string toText(Rung rung) { return fmt::format("{}-{}", rung.level, rung.number); }

std::string ChosenPuzzle::key() const {
    if (rung) return toText(*rung);
    return day ? puzzleKeyOf(*day) : toPuzzleCode(puzzle);
}

ChosenPuzzle ladderPuzzle(Rung rung) {
    return {shippedPuzzle((rung.level - 1) * puzzlesInALevel + rung.number - 1), rung};
}

int levelOfDay(std::chrono::sys_days day) { return static_cast<int>(std::chrono::weekday(day).iso_encoding()); }

ChosenPuzzle dailyPuzzle(std::chrono::sys_days day) {
    const auto week = static_cast<int>(std::chrono::floor<std::chrono::weeks>(day).time_since_epoch().count());
    const int inLevel = (week % dailyWeeks + dailyWeeks) % dailyWeeks;
    return {shippedPuzzle(ladderSize + (levelOfDay(day) - 1) * dailyWeeks + inLevel), std::nullopt, day};
}

std::string puzzleKeyOf(std::chrono::sys_days day) { return fmt::format("day {}", day.time_since_epoch().count()); }

std::optional<std::chrono::sys_days> dayOfPuzzleKey(std::string_view key) {
    const std::optional<std::uint64_t> days = skipPrefix("day ", key) ? parseWholeNumber(key) : std::nullopt;
    if (!days) return std::nullopt;
    return std::chrono::sys_days(std::chrono::days(static_cast<int>(*days)));
}

ChosenPuzzle puzzleOfKey(std::string_view key) {
    if (const std::optional<std::chrono::sys_days> day = dayOfPuzzleKey(key)) return dailyPuzzle(*day);
    if (std::optional<Puzzle> puzzle = findPuzzleCode(key)) return {std::move(*puzzle)};
    return ladderPuzzle(parseRung(key));
}

ChosenPuzzle checkedPuzzle(Puzzle puzzle, std::chrono::sys_days today) {
    const Game game = gameOf(puzzle);
    if (game.isOver()) throwUserError("error.puzzle_is_solved"_text);
    puzzle.open = openCellsOf(game.position());
    if (ChosenPuzzle daily = dailyPuzzle(today); daily.puzzle == puzzle) return daily;
    const auto index = std::ranges::find(shippedCodes(), toPuzzleCode(puzzle)) - shippedCodes().begin();
    if (const auto place = static_cast<int>(index); place < ladderSize)
        return ladderPuzzle({place / puzzlesInALevel + 1, place % puzzlesInALevel + 1});
    if (needsAGuess(puzzle)) throwUserError("error.puzzle_needs_guess"_text);
    if (!solver::widthsOf(puzzle.layout, puzzle.open)) throwUserError("error.puzzle_too_wide"_text, solver::widestStep);
    return {std::move(puzzle)};
}

std::string canonicalCodeOf(const Puzzle& puzzle) {
    std::string least = toPuzzleCode(puzzle);
    for (int symmetry = 1; symmetry < 8; ++symmetry)
        least = std::min(least, toPuzzleCode(transformed(puzzle, symmetry)));
    return least;
}

void makeCollection(const std::function<void(const std::string&)>& write) {
    std::set<std::string> made;
    std::uint64_t seed = 1'000'000'000;
    const auto make = [&](int level, int count) {
        while (count > 0) {
            const std::optional<Puzzle> puzzle =
                dealing::makePuzzle(dealing::puzzleLevels.at(level - 1), Seed{seed++}).finish();
            if (!puzzle || !made.insert(canonicalCodeOf(*puzzle)).second) continue;
            write(toPuzzleCode(*puzzle));
            --count;
        }
    };
    for (int level = 1; level <= levelCount; ++level) make(level, puzzlesInALevel);
    for (int level = 1; level <= dailyLevels; ++level) make(level, dailyWeeks);
}

}  // namespace minesweeper::coach
