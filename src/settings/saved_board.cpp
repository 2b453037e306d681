#include "settings/saved_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/text.hpp"

namespace minesweeper::settings {
namespace {

constexpr std::string_view anyBbbv = "any";

std::string_view takeUpToSpace(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

}  // namespace

std::string asName(std::string_view typed) {
    constexpr std::size_t longestName = 32;
    return toUtf8(decodeUtf8(printable(typed)).substr(0, longestName));
}

void keepBoard(std::vector<SavedBoard>& boards, const SavedBoard& board) {
    for (SavedBoard& kept : boards) {
        const bool hasItsName = !board.name.empty() && kept.name == board.name;
        if (hasItsName || kept == board) {
            kept = board;
            return;
        }
    }
    if (boards.size() >= mostSavedBoards) throwUserError("custom.too_many"_text, static_cast<int>(mostSavedBoards));
    boards.push_back(board);
}

std::string toText(const std::vector<SavedBoard>& boards) {
    std::string text;
    for (const SavedBoard& board : boards) {
        const std::string range = board.bbbv ? toText(*board.bbbv) : std::string(anyBbbv);
        text += fmt::format("{} {} {}\n", toText(board.difficulty), range, board.name);
    }
    return text;
}

std::vector<SavedBoard> parseSavedBoards(std::string_view text) {
    std::vector<SavedBoard> boards;
    while (!text.empty()) {
        std::string_view line = readLine(text);
        SavedBoard board{.difficulty = parseDifficulty(takeUpToSpace(line))};
        const std::string_view range = takeUpToSpace(line);
        if (range != anyBbbv) board.bbbv = parseBbbvRange(range);
        board.name = asName(line);
        boards.push_back(board);  // Lists that were merged may be longer than one that is made here.
    }
    return boards;
}

}  // namespace minesweeper::settings
