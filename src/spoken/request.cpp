#include "spoken/request.hpp"

#include <algorithm>
#include <array>

#include "engine/difficulty.hpp"
#include "engine/text.hpp"

namespace minesweeper::spoken {
namespace {

enum class Takes { Nothing, More };

struct Spelling {
    Verb verb;
    std::string_view words;  ///< With spaces between.
    Takes takes;
};

constexpr std::array<Spelling, 28> spellings{{
    {Verb::Reveal, "reveal r open o chord", Takes::More},
    {Verb::Flag, "flag f unflag mark", Takes::More},
    {Verb::FlagAround, "around a", Takes::More},
    {Verb::Look, "look l cell", Takes::More},
    {Verb::Next, "next x", Takes::Nothing},
    {Verb::Previous, "previous prev v", Takes::Nothing},
    {Verb::Up, "up", Takes::More},
    {Verb::Down, "down", Takes::More},
    {Verb::Left, "left", Takes::More},
    {Verb::Right, "right", Takes::More},
    {Verb::Row, "row", Takes::More},
    {Verb::Column, "column col", Takes::More},
    {Verb::Status, "status s time mines", Takes::Nothing},
    {Verb::Hint, "hint h", Takes::Nothing},
    {Verb::Why, "why", Takes::More},
    {Verb::Undo, "undo u", Takes::Nothing},
    {Verb::New, "new n", Takes::More},
    {Verb::Challenge, "challenge", Takes::Nothing},
    {Verb::Start, "start", Takes::Nothing},
    {Verb::Puzzle, "puzzle", Takes::More},
    {Verb::Restart, "restart", Takes::Nothing},
    {Verb::Solution, "solution", Takes::Nothing},
    {Verb::Pencil, "pencil", Takes::More},
    {Verb::Resume, "resume", Takes::Nothing},
    {Verb::Pause, "pause p", Takes::Nothing},
    {Verb::Repeat, "repeat again", Takes::Nothing},
    {Verb::Help, "help ?", Takes::More},
    {Verb::Quit, "quit q exit", Takes::Nothing},
}};

/// The comma of a Japanese keyboard.
std::string withPlainCommas(std::string_view text) {
    std::u32string characters = decodeUtf8(text);
    std::ranges::replace(characters, U'、', U',');
    return toUtf8(characters);
}

}  // namespace

Request parseRequest(std::string_view line) {
    if (decodeUtf8(line.substr(0, 4 * longestRequest + 1)).size() > longestRequest) {
        throwUserError("spoken.too_long"_text, longestRequest);
    }
    const std::string plain = withPlainCommas(normaliseInput(line));
    if (plain.empty()) return {Verb::Repeat};
    std::string_view rest = plain;
    const std::string word(readWhile("abcdefghijklmnopqrstuvwxyz?", rest));
    if (!isAscii(rest.substr(0, 1))) throwUserError("spoken.unknown"_text, excerpt(trimmed(line)));
    // Dictation ends a line with a full stop.
    rest = trimmed(rest.substr(0, rest.find_last_not_of(".!") + 1));
    if (word.empty() && hasAnyOf("(0123456789", rest.substr(0, 1))) return {Verb::Look, word, std::string(rest)};

    for (const Spelling& spelling : spellings) {
        if (std::ranges::count(split(spelling.words, " "), word) == 0) continue;
        if (spelling.takes == Takes::Nothing && !rest.empty()) throwUserError("spoken.takes_nothing"_text, word);
        return {spelling.verb, word, std::string(rest)};
    }
    throwUserError("spoken.unknown"_text, excerpt(trimmed(line)));
}

std::vector<Cell> parseCells(std::string_view text, Grid grid, std::string_view conjunction) {
    std::vector<std::string_view> numbers = split(text, " ,.;()");
    std::erase_if(numbers, [&](std::string_view word) { return word == conjunction || word == "and" || word == "at"; });
    const auto isFigure = [](std::string_view word) { return hasOnly("-0123456789", word); };
    if (numbers.empty() || numbers.size() % 2 != 0 || !std::ranges::all_of(numbers, isFigure)) {
        throwUserError("error.not_a_cell"_text, excerpt(text));
    }
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        cells.push_back({parseInRange(numbers[at], "quantity.column"_text, 0, grid.width - 1),
                         parseInRange(numbers[at + 1], "quantity.row"_text, 0, grid.height - 1)});
    }
    return cells;
}

}  // namespace minesweeper::spoken
