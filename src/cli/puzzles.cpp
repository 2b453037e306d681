#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_output.hpp"
#include "coach/puzzles/collection.hpp"
#include "wording/local_time.hpp"

namespace minesweeper::cli {
namespace {

struct PuzzlesFlags {
    std::optional<int> level;
    std::optional<std::chrono::sys_days> day;
    bool make = false;
    bool json = false;
};

void printShippedPuzzles(const PuzzlesFlags& flags) {
    if (int{flags.level.has_value()} + int{flags.day.has_value()} + int{flags.make} > 1)
        throw program::UsageError("puzzles.one_flag"_text);
    if (flags.make) return coach::makeCollection([](const std::string& code) { print(code + '\n'); });
    if (flags.day) return printPuzzle(coach::dailyPuzzle(*flags.day).puzzle, true, flags.json);
    const coach::Rung first{flags.level.value_or(1), 1};
    for (int level = first.level; level <= flags.level.value_or(coach::levelCount); ++level) {
        for (coach::Rung rung{level, 1}; rung.number <= coach::puzzlesInALevel; ++rung.number)
            printPuzzle(coach::ladderPuzzle(rung).puzzle, rung == first, flags.json);
    }
}

}  // namespace

void addPuzzles(program::CommandParser& program) {
    const auto flags = std::make_shared<PuzzlesFlags>();
    program::CommandParser parser = program.command("puzzles", "puzzles.about"_text);
    parser.option("--level", "L", "puzzles.level"_text,
                  [flags](const std::string& text) { flags->level = coach::parseLevel(text); });
    parser.option("--daily", "DATE", "puzzles.daily"_text, [flags](const std::string& text) {
        flags->day = wording::localDayOf(wording::parseStartOfDay(text));
    });
    parser.flag("--make", "puzzles.make"_text, flags->make);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags] { printShippedPuzzles(*flags); });
}

}  // namespace minesweeper::cli
