#include "replay/formats/files.hpp"

#include "engine/notation/reader.hpp"
#include "platform/encoding.hpp"
#include "platform/input_file.hpp"
#include "platform/system.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper {

Document readNotation(std::string_view text) {
    const std::vector<Diagram> diagrams = readDiagrams(text);
    if (isBoard(diagrams.front())) return toBoard(diagrams.front());
    return toPosition(diagrams.front());
}

Document readDocument(const std::filesystem::path& path) {
    return located("error.in_file"_text, toText(path),
                   [&] { return readNotation(decodeTextFile(InputFile(path).readAll())); });
}

Board boardIn(const Document& document) {
    if (const auto* const board = std::get_if<Board>(&document)) return *board;
    const auto* const recording = std::get_if<Recording>(&document);
    if (recording == nullptr) refuse("error.position_not_board"_text);
    Playthrough playthrough(recording->facts);
    std::optional<Cell> start;
    for (const LogEntry& entry : recording->log) {
        if (playthrough.apply(entry).opened > 0 && !start) start = std::get<Move>(entry.event).cell;
    }
    return {*playthrough.game().layout(), start};
}

}  // namespace minesweeper
