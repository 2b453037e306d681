#include "support/reader_checks.hpp"

#include "engine/notation/share_code.hpp"
#include "replay/playthrough.hpp"
#include "solver/clicks/zini.hpp"

namespace minesweeper {
namespace {

bool fitsOneByteSides(Grid grid) { return grid.width <= 255 && grid.height <= 255; }

Document throughFormat(const Document& document, FileFormat format, Wanted wanted = Wanted::Anything) {
    return parseDocument(toBytes(document, format), format, wanted);
}

std::string faultIn(const Puzzle& puzzle) {
    if (readNotation(toText(puzzle)) != Document(puzzle)) return "a puzzle changes on its way through text";
    return {};
}

std::string faultIn(const Position& position) {
    for (const FileFormat format : {FileFormat::Notation, FileFormat::Mine}) {
        if (throughFormat(position, format, Wanted::Position) != Document(position)) return "the position changed";
    }
    return {};
}

std::string faultIn(const PositionWithoutTotal& lacking) { return faultIn(Position(lacking.tiles, 1)); }

std::string faultIn(const Board& board) {
    if (ziniOf(board.layout) > metricsOf(board.layout).bbbv) return "ZiNi is above the 3BV";
    if (throughFormat(board, FileFormat::Notation) != Document(board)) return "the board changed as text";
    if (readNotation(toShareCode(board)) != Document(board)) return "the board changed as a share code";
    for (const FileFormat format : {FileFormat::Mine, FileFormat::Mbf}) {
        if (format == FileFormat::Mbf && !fitsOneByteSides(board.layout.grid())) continue;
        if (boardIn(throughFormat(board, format)).layout != board.layout) return "the layout changed";
    }
    return {};
}

std::string faultIn(const Recording& recording) {
    if (!std::ranges::is_sorted(recording.log, {}, &LogEntry::time)) return "time goes back";
    if (!isUtf8(recording.facts.player)) return "the name is not UTF-8";
    const Summary before = Playthrough(recording).summary();
    if (before.clicks.total() == 0 || isChallenge(recording.facts)) return {};
    for (const FileFormat format : {FileFormat::Evf, FileFormat::Rawvf}) {
        if (format == FileFormat::Evf && !fitsOneByteSides(recording.facts.difficulty.grid)) continue;
        const Document written = throughFormat(recording, format);
        if (boardIn(written) != boardIn(recording)) return "the board changed in a replay";
        Summary after = Playthrough(std::get<Recording>(written)).summary();
        after.path = before.path;  // Scaling rounds it.
        if (after != before) return "the figures changed";
    }
    return {};
}

}  // namespace

std::string faultInReading(std::string_view bytes, FileFormat format) {
    std::optional<Document> document;
    try {
        document = parseDocument(bytes, format);
    } catch (const UserError&) {
        return {};
    }
    return std::visit([](const auto& held) { return faultIn(held); }, *document);
}

}  // namespace minesweeper
