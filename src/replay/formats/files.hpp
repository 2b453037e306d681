#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/input_file.hpp"
#include "replay/formats/document.hpp"
#include "replay/formats/text_reader.hpp"

namespace minesweeper::replay {

enum class FileFormat { Notation, Evf, Evfs, Avf, Rmv, Mvf, Rawvf, Mbf, Mine };

/// Returns the format of the path's extension, in either letter case, if it is known.
[[nodiscard]] std::optional<FileFormat> formatOf(const std::filesystem::path& path);
/// Returns the format of the path's extension, or text notation for "-". Throws UserError for an unknown extension.
[[nodiscard]] FileFormat formatToWrite(const std::filesystem::path& path);
/// Lists the extensions that can be read, such as ".evf".
[[nodiscard]] std::vector<std::string> readableExtensions();
/// Whether the path has one of those extensions.
[[nodiscard]] bool isReadable(const std::filesystem::path& path);

/// Parses the first document in a text: our notation, what people post, a share code, a link, a challenge, or a RAWVF
/// replay.
[[nodiscard]] Document readNotation(std::string_view text, Wanted wanted = Wanted::Anything);
/// Parses the first document in the bytes of a file. Throws UserError if they are not valid in `format`.
[[nodiscard]] Document parseDocument(std::string_view bytes, FileFormat format, Wanted wanted = Wanted::Anything);
/// Encodes a document. Throws UserError if the format cannot hold it.
[[nodiscard]] std::string toBytes(const Document& document, FileFormat format);

/// Reads the documents of a file in order, each as soon as it has arrived. Text and .evfs sets can hold several. Text
/// is recognised by its content, whatever the file's name. Every UserError names the file. A link or a code may stand
/// in place of the name. It never opens a database or a lock file of ours.
class DocumentReader {
public:
    explicit DocumentReader(const std::filesystem::path& path, Wanted wanted = Wanted::Anything);
    /// Returns the next document, or nothing at the end. The first call returns one or throws UserError.
    [[nodiscard]] std::optional<Document> next();

    /// Runs `work`, and adds the file and line of the last document to any UserError that it throws.
    auto withLastLocation(const auto& work) const {
        return withErrorLocation("error.in_file"_text, name_, [&] {
            if (const std::optional<int> line = text_.lastLine())
                return withErrorLocation("error.at_line"_text, *line, work);
            return work();
        });
    }

private:
    [[nodiscard]] std::optional<Document> nextByLines();
    [[nodiscard]] std::optional<Document> nextOfWholeFile();

    Message name_;
    FileFormat format_;
    Wanted wanted_;
    std::optional<platform::InputFile> file_;  ///< None if the name was a link or a code.
    TextReader text_;
    std::deque<Document> waiting_;
    bool atEnd_ = false;
};

/// Reads the first document in a file. Every UserError names the file.
[[nodiscard]] Document readDocument(const std::filesystem::path& path, Wanted wanted = Wanted::Anything);
/// Writes a document in the format of the extension; "-" is text notation on standard output. On failure it throws
/// UserError, naming the file, and leaves the file as it was.
void writeDocument(const std::filesystem::path& path, const Document& document);

/// Reads pasted text: anything that `readNotation` takes, or the name of a file, which is then read. The name may be
/// plain, in quotes, or a file:// URI.
[[nodiscard]] Document readPasted(std::string_view text);

}  // namespace minesweeper::replay
