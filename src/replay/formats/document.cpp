#include "replay/formats/document.hpp"

#include "replay/formats/exported_game.hpp"

namespace minesweeper::replay {
namespace {

/// The first cell that was opened; nothing if that was a mine.
std::optional<Cell> startOf(const Recording& recording) {
    Game game(recording.facts.difficulty);
    for (const LogEntry& entry : recording.log) {
        if (const auto* const deal = std::get_if<Deal>(&entry.event)) game.deal(deal->layout);
        const auto* const move = std::get_if<Move>(&entry.event);
        if (move != nullptr && game.play(*move).opened > 0) return move->cell;
    }
    return std::nullopt;
}

}  // namespace

Document documentOf(const Diagram& diagram, Wanted wanted) {
    if (diagram.isPuzzle && wanted == Wanted::Position) return gameOf(toPuzzle(diagram)).position();
    if (diagram.isPuzzle) return toPuzzle(diagram);
    if (wanted == Wanted::Mines) return toBoard(diagram);
    if (lacksTotal(diagram, wanted == Wanted::Position)) return PositionWithoutTotal{tilesOf(diagram)};
    if (wanted == Wanted::Anything && isBoard(diagram)) return toBoard(diagram);
    return toPosition(diagram);
}

Document documentOf(MineFile file, Wanted wanted) {
    if (file.layout && wanted != Wanted::Position) return Board{std::move(*file.layout), std::nullopt};
    if (wanted == Wanted::Mines) throwUserError("error.mine_file_hides_mines"_text);
    return std::move(file.position);
}

Document documentOf(Layout layout, Wanted wanted) {
    if (wanted == Wanted::Position) throwUserError("error.board_not_position"_text);
    return Board{std::move(layout), std::nullopt};
}

Document documentOf(Recording recording, Wanted wanted) {
    if (wanted == Wanted::Position) throwUserError("error.replay_not_position"_text);
    if (recording.log.size() == 1) return documentOf(*lastLayoutOf(recording), wanted);
    return recording;
}

const Recording& recordingIn(const Document& document) {
    const auto* const recording = std::get_if<Recording>(&document);
    if (recording == nullptr) throwUserError("error.not_a_replay"_text);
    return *recording;
}

Board boardIn(const Document& document) {
    if (const auto* const board = std::get_if<Board>(&document)) return *board;
    if (const auto* const puzzle = std::get_if<Puzzle>(&document)) return {puzzle->layout, std::nullopt};
    const auto* const recording = std::get_if<Recording>(&document);
    if (recording == nullptr) throwUserError("error.position_not_board"_text);
    Board board{*lastLayoutOf(*recording), startOf(*recording)};
    if (recording->facts.rules == dealing::Rules::Strict) board.layout = *firstLayoutOf(recording->log);
    return board;
}

}  // namespace minesweeper::replay
