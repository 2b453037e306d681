#include "play/documents.hpp"

#include <algorithm>

#include "platform/system.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {
namespace {

Document possible(Document document) {
    if (const auto* const position = std::get_if<Position>(&document)) (void)analyse(*position);
    return document;
}

}  // namespace

Document documentInFile(const std::filesystem::path& file) {
    Document document = readDocument(file);
    return located("error.in_file"_text, toText(file), [&] { return possible(std::move(document)); });
}

Document documentInPaste(const std::string& text) {
    return located("error.in_file"_text, "files.clipboard"_text, [&] { return possible(readPasted(text)); });
}

bool isPositionOf(const Position& position, const Game& game) {
    if (game.status() != Status::Playing || position.grid() != game.grid()) return false;
    for (const Cell cell : position.grid()) {
        const std::optional<int> clue = position.clueAt(cell);
        if (clue && *clue != game.layout()->numberAt(cell)) return false;
    }
    return std::ranges::any_of(position.tiles(), isOpen);
}

}  // namespace minesweeper
