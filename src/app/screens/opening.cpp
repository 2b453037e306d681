#include "app/screens/opening.hpp"

#include "app/screens/position_screen.hpp"
#include "app/screens/starting.hpp"
#include "app/screens/viewer_screen.hpp"
#include "platform/system.hpp"

namespace minesweeper {
namespace {

Document possible(Document document) {
    if (const auto* const position = std::get_if<Position>(&document)) (void)analyse(*position);
    return document;
}

bool showsGame(const Position& position, const Game& game) {
    if (game.status() != Status::Playing || position.grid() != game.grid()) return false;
    for (const Cell cell : position.grid()) {
        if (position.clueAt(cell).value_or(game.layout()->numberAt(cell)) != game.layout()->numberAt(cell))
            return false;
    }
    return std::ranges::any_of(position.tiles(), isOpen);
}

}  // namespace

void openDocument(Context& context, Document document) {
    if (const auto* const board = std::get_if<Board>(&document)) return startGame(context, setupFor(*board));
    if (context.screens.isUp<StudyScreen>()) context.screens.close();
    context.pause();
    if (auto* const recording = std::get_if<Recording>(&document)) {
        context.screens.open<ViewerScreen>(context, std::move(*recording), std::nullopt);
    } else {
        if (showsGame(std::get<Position>(document), context.session->game())) {
            context.session->assist(context.now);
            context.tell("notice.studied_own_game"_text);
        }
        context.screens.open<PositionScreen>(context, std::get<Position>(std::move(document)));
    }
}

void openFromFile(Context& context, const std::filesystem::path& file) {
    const auto read = [file](const std::stop_token&) {
        Document document = readDocument(file);
        return located("error.in_file"_text, toText(file), [&] { return possible(std::move(document)); });
    };
    context.openLater(read, [&context](Document document) { openDocument(context, std::move(document)); });
}

void pasteFromClipboard(Context& context) {
    const auto read = [pasted = context.host.paste()](const std::stop_token&) {
        return located("error.in_file"_text, "files.clipboard"_text, [&] { return possible(readNotation(pasted)); });
    };
    context.openLater(read, [&context](Document document) { openDocument(context, std::move(document)); });
}

void copyBoardOnShow(Context& context) {
    View view;
    context.screens.board().describeBoard(view);
    const Game* const game = view.board.game;
    if (game != nullptr && game->isOver())
        return context.copy(toText(Board{*game->layout(), {}}), "notice.copied_board"_text);
    context.copy(toText(*view.board.position), "notice.copied_position"_text);
}

}  // namespace minesweeper
