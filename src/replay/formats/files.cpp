#include "replay/formats/files.hpp"

#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/share_code.hpp"
#include "platform/encoding.hpp"
#include "platform/output_file.hpp"
#include "platform/shown_name.hpp"
#include "platform/system.hpp"
#include "replay/formats/avf.hpp"
#include "replay/formats/challenge_code.hpp"
#include "replay/formats/evf.hpp"
#include "replay/formats/evf_set.hpp"
#include "replay/formats/mbf.hpp"
#include "replay/formats/mine.hpp"
#include "replay/formats/mvf.hpp"
#include "replay/formats/own_files.hpp"
#include "replay/formats/pasted_path.hpp"
#include "replay/formats/rawvf.hpp"
#include "replay/formats/rmv.hpp"

namespace minesweeper::replay {
namespace {

struct Extension {
    std::string_view name;
    FileFormat format;
};

constexpr std::array<Extension, 10> knownExtensions{{
    {".txt", FileFormat::Notation},
    {".evf", FileFormat::Evf},
    {".evfs", FileFormat::Evfs},
    {".avf", FileFormat::Avf},
    {".rmv", FileFormat::Rmv},
    {".mvf", FileFormat::Mvf},
    {".rawvf", FileFormat::Rawvf},
    {".mbf", FileFormat::Mbf},
    {".abf", FileFormat::Mbf},
    {".mine", FileFormat::Mine},
}};

[[noreturn]] void throwUnwritableFormat() {
    throwUserError("error.unwritten_format"_text, std::string(".evf, .rawvf, .mbf, .abf, .mine, .txt"));
}

bool isPlainText(std::string_view text) {
    const auto isBinary = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    return std::ranges::none_of(text, isBinary);
}

/// At least one.
std::deque<Document> documentsInText(std::string_view text, Wanted wanted) {
    TextReader reader(wanted);
    std::deque<Document> documents;
    const auto collect = [&] {
        while (std::optional<Document> document = reader.next()) documents.push_back(std::move(*document));
    };
    // A message with a challenge is about that alone, whatever else in it looks like a board.
    if (const std::optional<std::size_t> code = findChallengeCode(text);
        code && lowerCase(text).find("board:") == std::string::npos) {
        const std::size_t lineBreak = text.find_last_of("\r\n", *code - std::min<std::size_t>(*code, 1));
        if (lineBreak != std::string_view::npos) text.remove_prefix(lineBreak + 1);
    }
    while (!text.empty()) {
        reader.feed(readLine(text));
        collect();
    }
    reader.finish();
    collect();
    return documents;
}

bool saysNoDiagram(const UserError& error) { return error.reason().key() == "error.no_diagram"_text; }

/// The reader of .mine files takes any symbol for a covered cell, so it comes second or it would hide flags and mines.
std::deque<Document> documentsInMineFile(std::string_view bytes, Wanted wanted) {
    try {
        return documentsInText(platform::decodeTextFile(bytes), wanted);
    } catch (const UserError& asText) {
        if (!saysNoDiagram(asText) && !hasMineHeader(bytes)) throw;
    }
    return {parseDocument(bytes, FileFormat::Mine, wanted)};
}

/// A file that is not in the format of its extension may be posted text under that name.
std::deque<Document> documentsInFile(std::string_view bytes, FileFormat format, Wanted wanted) {
    if (format == FileFormat::Mine) return documentsInMineFile(bytes, wanted);
    try {
        std::deque<Document> documents;
        if (format == FileFormat::Evfs) {
            for (Recording& game : readEvfSet(bytes)) documents.push_back(documentOf(std::move(game), wanted));
        } else {
            documents.push_back(parseDocument(bytes, format, wanted));
        }
        return documents;
    } catch (const UserError& asNamed) {
        const std::string text = platform::decodeTextFile(bytes);
        const bool isBrokenRawvf = format == FileFormat::Rawvf && lowerCase(text).find("board:") != std::string::npos;
        if (!isPlainText(text) || isBrokenRawvf) throw;
        try {
            return documentsInText(text, wanted);
        } catch (const UserError& asText) {
            if (saysNoDiagram(asText)) throw UserError(asNamed.reason());
            throw;
        }
    }
}

/// Whether a name that no file has is a link or a code.
bool isCodeInPlaceOfFile(const std::filesystem::path& path) {
    const std::string name = platform::toText(path);
    const std::string plain = normaliseInput(name);
    std::error_code isMissing;
    const auto hasBoard = [&] { return findShareCode(plain) || findPuzzleCode(plain); };
    return !std::filesystem::exists(path, isMissing) && (findChallengeCode(name) || hasBoard());
}

}  // namespace

std::optional<FileFormat> formatOf(const std::filesystem::path& path) {
    const std::string extension = lowerCase(platform::toText(path.extension()));
    const auto found = std::ranges::find(knownExtensions, extension, &Extension::name);
    if (found == knownExtensions.end()) return std::nullopt;
    return found->format;
}

std::vector<std::string> readableExtensions() {
    std::vector<std::string> names;
    names.reserve(knownExtensions.size());
    for (const Extension& each : knownExtensions) names.emplace_back(each.name);
    return names;
}

bool isReadable(const std::filesystem::path& path) { return formatOf(path).has_value(); }

FileFormat formatToWrite(const std::filesystem::path& path) {
    const std::optional<FileFormat> format = path == "-" ? FileFormat::Notation : formatOf(path);
    if (!format) throwUnwritableFormat();
    return *format;
}

Document readNotation(std::string_view text, Wanted wanted) { return std::move(documentsInText(text, wanted).front()); }

Document parseDocument(std::string_view bytes, FileFormat format, Wanted wanted) {
    if (bytes.empty()) throwUserError("error.empty_file"_text);
    switch (format) {
        case FileFormat::Evf: return documentOf(readEvf(bytes), wanted);
        case FileFormat::Evfs: return documentOf(std::move(readEvfSet(bytes).front()), wanted);
        case FileFormat::Avf: return documentOf(readAvf(bytes), wanted);
        case FileFormat::Rmv: return documentOf(readRmv(bytes), wanted);
        case FileFormat::Mvf: return documentOf(readMvf(bytes), wanted);
        case FileFormat::Rawvf: return documentOf(readRawvf(bytes), wanted);
        case FileFormat::Mbf: return documentOf(readMbf(bytes), wanted);
        case FileFormat::Mine: return documentOf(readMine(bytes), wanted);
        case FileFormat::Notation: break;
    }
    return readNotation(platform::decodeTextFile(bytes), wanted);
}

std::string toBytes(const Document& document, FileFormat format) {
    if (std::holds_alternative<PositionWithoutTotal>(document)) throwUserError("error.position_without_header"_text);
    const auto* const position = std::get_if<Position>(&document);
    if (const auto* const puzzle = std::get_if<Puzzle>(&document)) {
        if (format != FileFormat::Notation) throwUserError("error.puzzle_is_text"_text);
        return toText(*puzzle);
    }
    switch (format) {
        case FileFormat::Notation: return position != nullptr ? toText(*position) : toText(boardIn(document));
        case FileFormat::Mine: return position != nullptr ? writeMine(*position) : writeMine(boardIn(document).layout);
        case FileFormat::Mbf: return writeMbf(boardIn(document).layout);
        case FileFormat::Evf: return writeEvf(recordingIn(document));
        case FileFormat::Rawvf: return writeRawvf(recordingIn(document));
        default: throwUnwritableFormat();
    }
}

DocumentReader::DocumentReader(const std::filesystem::path& path, Wanted wanted)
    : name_(path == "-" ? makeMessage("error.standard_input"_text) : Message(platform::shownNameOf(path))),
      format_(formatOf(path).value_or(FileFormat::Notation)),
      wanted_(wanted),
      text_(wanted) {
    if (isCodeInPlaceOfFile(path)) {
        name_ = excerpt(platform::toText(path));
        waiting_ = documentsInText(platform::toText(path), wanted);
        atEnd_ = true;
        return;
    }
    withErrorLocation("error.in_file"_text, name_, [&] {
        checkIsNotOwnFile(path);
        file_.emplace(path);
    });
}

std::optional<Document> DocumentReader::next() {
    return withErrorLocation("error.in_file"_text, name_, [&] {
        return file_ && format_ == FileFormat::Notation ? nextByLines() : nextOfWholeFile();
    });
}

std::optional<Document> DocumentReader::nextByLines() {
    std::optional<Document> document = text_.next();
    while (!document && !atEnd_) {
        if (const std::optional<std::string> line = file_.value().readLine()) {
            text_.feed(*line);
        } else {
            atEnd_ = true;
            text_.finish();
        }
        document = text_.next();
    }
    file_.value().restartLimit();
    return document;
}

std::optional<Document> DocumentReader::nextOfWholeFile() {
    if (!atEnd_) {
        atEnd_ = true;
        waiting_ = documentsInFile(file_.value().readAll(), format_, wanted_);
    }
    if (waiting_.empty()) return std::nullopt;
    Document document = std::move(waiting_.front());
    waiting_.pop_front();
    return document;
}

Document readDocument(const std::filesystem::path& path, Wanted wanted) {
    DocumentReader reader(path, wanted);
    std::optional<Document> first = reader.next();
    (void)reader.next();  // A row too many shows only after the rows that the header promised.
    return std::move(first).value();
}

void writeDocument(const std::filesystem::path& path, const Document& document) {
    withErrorLocation("error.in_file"_text, platform::toText(path), [&] {
        checkIsNotOwnFile(path);
        platform::writeWholeFile(path, toBytes(document, formatToWrite(path)));
    });
}

Document readPasted(std::string_view text) {
    if (const std::optional<std::filesystem::path> path = parsePastedPath(text)) return readDocument(*path);
    return readNotation(text);
}

}  // namespace minesweeper::replay
