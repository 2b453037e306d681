#include "support/boards.hpp"

namespace minesweeper {

Layout layoutFrom(const Rows& rows) {
    CellMap<CellContent> ground({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (const Cell cell : ground.grid()) {
        const char symbol = rows[cell.row][cell.column];
        if (symbol == '*' || symbol == 'F') ground[cell] = CellContent::Mine;
    }
    return Layout(ground);
}

Position positionFrom(std::string_view text) { return toPosition(readDiagrams(text).front()); }

Game gameFrom(const Rows& rows) {
    const auto layout = std::make_shared<const Layout>(layoutFrom(rows));
    Game game(layout->difficulty());
    game.deal(layout);
    const auto playOn = [&](std::string_view symbols, MoveKind kind) {
        for (const Cell cell : game.grid()) {
            if (symbols.find(rows[cell.row][cell.column]) != std::string_view::npos) game.play({kind, cell});
        }
    };
    playOn("Ff", MoveKind::Mark);
    playOn("012345678", MoveKind::Reveal);
    return game;
}

Rows rowsOf(const Position& position) {
    const std::string text = toText(position);
    std::string_view rest = text;
    Rows rows;
    for ((void)readLine(rest); !rest.empty();) rows.emplace_back(readLine(rest));
    return rows;
}

std::string inEnglish(const Message& message) { return Wording::in(englishLanguage)(message); }

}  // namespace minesweeper
