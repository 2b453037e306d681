#include "app/commands/documents.hpp"

#include "coach/proof/grading.hpp"
#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/share_code.hpp"
#include "engine/text.hpp"
#include "platform/system.hpp"
#include "replay/formats/challenge_code.hpp"

namespace minesweeper::app {
namespace {

bool hasShareCode(std::string_view text) {
    while (!text.empty()) {
        if (findShareCode(normaliseInput(readLine(text)))) return true;
    }
    return false;
}

bool needsNoGuess(const Board& board, const std::stop_token& stop) {
    return board.start && !board.layout.isMine(*board.start) &&
           coach::gradingOf(board.layout, *board.start, stop).has_value();
}

}  // namespace

bool isDataFile(const std::filesystem::path& path) { return lowerCase(platform::toText(path.extension())) == ".db"; }

Opened openedByPasting(const std::string& text, const std::stop_token& stop) {
    if (replay::findChallengeCode(text)) return {replay::readPasted(text)};
    Opened opened{
        withErrorLocation("error.in_file"_text, "files.clipboard"_text, [&] { return replay::readPasted(text); })};
    const auto* const board = std::get_if<Board>(&opened.document);
    opened.isNoGuessCode = board != nullptr && hasShareCode(text) && needsNoGuess(*board, stop);
    return opened;
}

play::GameSetup setupOfOpened(const Board& board, bool isNoGuessCode) {
    play::GameSetup setup = play::setupFor(board);
    setup.opensAtStart = isNoGuessCode;
    if (isNoGuessCode) setup.rules = dealing::Rules::NoGuess;
    return setup;
}

Opened openedByCode(std::string_view typed, const std::stop_token& stop) {
    if (replay::findChallengeCode(typed)) return {replay::readNotation(typed)};
    std::string code = normaliseInput(typed);
    std::erase(code, ' ');
    if (std::optional<Puzzle> puzzle = findPuzzleCode(code)) return {std::move(*puzzle)};
    const std::optional<Board> board = findShareCode(code);
    if (!board) throwUserError("code.none"_text);
    return {*board, needsNoGuess(*board, stop)};
}

}  // namespace minesweeper::app
