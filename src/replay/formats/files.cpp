#include "replay/formats/files.hpp"

#include "platform/encoding.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "replay/formats/avf.hpp"
#include "replay/formats/evf.hpp"
#include "replay/formats/mbf.hpp"
#include "replay/formats/mine.hpp"
#include "replay/formats/mvf.hpp"
#include "replay/formats/rawvf.hpp"
#include "replay/formats/rmv.hpp"
#include "replay/formats/script.hpp"

namespace minesweeper {
namespace {

struct Extension {
    std::string_view name;
    FileFormat format;
};

constexpr std::array<Extension, 9> knownExtensions{{
    {".txt", FileFormat::Notation},
    {".evf", FileFormat::Evf},
    {".avf", FileFormat::Avf},
    {".rmv", FileFormat::Rmv},
    {".mvf", FileFormat::Mvf},
    {".rawvf", FileFormat::Rawvf},
    {".mbf", FileFormat::Mbf},
    {".abf", FileFormat::Mbf},
    {".mine", FileFormat::Mine},
}};

[[noreturn]] void refuseUnwrittenFormat() {
    refuse("error.unwritten_format"_text, std::string(".evf, .rawvf, .mbf, .abf, .mine, .txt"));
}

Document documentOf(const Diagram& diagram, Wanted wanted) {
    if (wanted == Wanted::Mines || (wanted == Wanted::Anything && isBoard(diagram))) return toBoard(diagram);
    return toPosition(diagram);
}

Document documentOf(MineFile file, Wanted wanted) {
    if (file.layout && wanted != Wanted::Position) return Board{std::move(*file.layout), std::nullopt};
    if (wanted == Wanted::Mines) refuse("error.mine_file_hides_mines"_text);
    return std::move(file.position);
}

Document documentOf(Layout layout, Wanted wanted) {
    if (wanted == Wanted::Position) refuse("error.board_not_position"_text);
    return Board{std::move(layout), std::nullopt};
}

Document documentOf(Recording recording, Wanted wanted) {
    if (wanted == Wanted::Position) refuse("error.replay_not_position"_text);
    if (recording.log.size() == 1) return documentOf(*lastLayoutOf(recording), wanted);
    return recording;
}

const Recording& recordingIn(const Document& document) {
    const auto* const recording = std::get_if<Recording>(&document);
    if (recording == nullptr) refuse("error.not_a_replay"_text);
    return *recording;
}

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

std::optional<FileFormat> formatOf(const std::filesystem::path& path) {
    const std::string extension = lowerCase(toText(path.extension()));
    const auto found = std::ranges::find(knownExtensions, extension, &Extension::name);
    return found == knownExtensions.end() ? std::nullopt : std::optional(found->format);
}

FileFormat formatToWrite(const std::filesystem::path& path) {
    const std::optional<FileFormat> format = path == "-" ? FileFormat::Notation : formatOf(path);
    if (!format) refuseUnwrittenFormat();
    return *format;
}

Document readNotation(std::string_view text, Wanted wanted) { return documentOf(readDiagrams(text).front(), wanted); }

Document parseDocument(std::string_view bytes, FileFormat format, Wanted wanted) {
    if (bytes.empty()) refuse("error.empty_file"_text);
    switch (format) {
        case FileFormat::Evf: return documentOf(readEvf(bytes), wanted);
        case FileFormat::Avf: return documentOf(readAvf(bytes), wanted);
        case FileFormat::Rmv: return documentOf(readRmv(bytes), wanted);
        case FileFormat::Mvf: return documentOf(readMvf(bytes), wanted);
        case FileFormat::Rawvf: return documentOf(readRawvf(bytes), wanted);
        case FileFormat::Mbf: return documentOf(readMbf(bytes), wanted);
        case FileFormat::Mine: return documentOf(readMine(bytes), wanted);
        case FileFormat::Notation: break;
    }
    return readNotation(decodeTextFile(bytes), wanted);
}

std::string toBytes(const Document& document, FileFormat format) {
    const auto* const position = std::get_if<Position>(&document);
    switch (format) {
        case FileFormat::Notation: return position != nullptr ? toText(*position) : toText(boardIn(document));
        case FileFormat::Mine: return position != nullptr ? writeMine(*position) : writeMine(boardIn(document).layout);
        case FileFormat::Mbf: return writeMbf(boardIn(document).layout);
        case FileFormat::Evf: return writeEvf(recordingIn(document));
        case FileFormat::Rawvf: return writeRawvf(recordingIn(document));
        default: refuseUnwrittenFormat();
    }
}

DocumentReader::DocumentReader(const std::filesystem::path& path, Wanted wanted)
    : name_(path == "-" ? say("error.standard_input"_text) : Message(toText(path))),
      format_(formatOf(path).value_or(FileFormat::Notation)),
      wanted_(wanted),
      file_(located("error.in_file"_text, name_, [&] { return InputFile(path); })) {}

std::optional<Document> DocumentReader::next() {
    return located("error.in_file"_text, name_, [&] { return nextInFile(); });
}

std::optional<Document> DocumentReader::nextInFile() {
    if (format_ != FileFormat::Notation && !std::exchange(atEnd_, true)) {
        return parseDocument(file_.readAll(), format_, wanted_);
    }
    while (!atEnd_) {
        const std::optional<std::string> line = file_.readLine();
        atEnd_ = !line;
        if (const std::optional<Diagram> diagram = line ? notation_.feed(*line) : notation_.finish()) {
            file_.restartLimit();
            line_ = diagram->line;
            return documentOf(*diagram, wanted_);
        }
    }
    return std::nullopt;
}

Document readDocument(const std::filesystem::path& path, Wanted wanted) {
    DocumentReader reader(path, wanted);
    std::optional<Document> first = reader.next();
    (void)reader.next();  // A row too many shows only after the rows that the header promised.
    return std::move(first).value();
}

void writeDocument(const std::filesystem::path& path, const Document& document) {
    located("error.in_file"_text, toText(path), [&] { writeWholeFile(path, toBytes(document, formatToWrite(path))); });
}

Board boardIn(const Document& document) {
    if (const auto* const board = std::get_if<Board>(&document)) return *board;
    const auto* const recording = std::get_if<Recording>(&document);
    if (recording == nullptr) refuse("error.position_not_board"_text);
    return {*lastLayoutOf(*recording), startOf(*recording)};
}

}  // namespace minesweeper
