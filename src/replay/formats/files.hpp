#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/notation/reader.hpp"
#include "platform/input_file.hpp"
#include "replay/formats/document.hpp"
#include "replay/formats/text_reader.hpp"

namespace minesweeper {

enum class FileFormat { Notation, Evf, Avf, Rmv, Mvf, Rawvf, Mbf, Mine };

/// By the extension, in either case.
[[nodiscard]] std::optional<FileFormat> formatOf(const std::filesystem::path& path);
/// Likewise, with text notation for "-". Refuses an unknown extension.
[[nodiscard]] FileFormat formatToWrite(const std::filesystem::path& path);
/// Such as ".evf".
[[nodiscard]] std::vector<std::string> readableExtensions();
/// Whether the extension is one of ours, for a list of files.
[[nodiscard]] inline bool isReadable(const std::filesystem::path& path) { return formatOf(path).has_value(); }

/// The first thing in a text: our notation, what people post, a share code, a link, or a RAWVF replay.
[[nodiscard]] Document readNotation(std::string_view text, Wanted wanted = Wanted::Anything);
/// The first thing in the bytes of a file. A replay without a single event is a board.
[[nodiscard]] Document parseDocument(std::string_view bytes, FileFormat format, Wanted wanted = Wanted::Anything);
/// Refuses what the format cannot hold.
[[nodiscard]] std::string toBytes(const Document& document, FileFormat format);

/// Gives the things in a file in turn, each as soon as it has arrived. Only text can hold several. It is read by its
/// content, whatever the file's name. A refusal names the file.
class DocumentReader {
public:
    explicit DocumentReader(const std::filesystem::path& path, Wanted wanted = Wanted::Anything);
    /// The first call gives something or refuses.
    [[nodiscard]] std::optional<Document> next();

    /// Runs `work` on what was last given. If it refuses, says which file and line that came from.
    auto blamingLast(const auto& work) const {
        return located("error.in_file"_text, name_, [&] {
            if (const std::optional<int> line = text_.lastLine()) return located("error.at_line"_text, *line, work);
            return work();
        });
    }

private:
    [[nodiscard]] std::optional<Document> nextByLines();
    [[nodiscard]] std::optional<Document> nextOfWholeFile();

    Message name_;
    FileFormat format_;
    Wanted wanted_;
    InputFile file_;
    TextReader text_;
    std::deque<Document> waiting_;
    bool atEnd_ = false;
};

/// The first thing in a file. A refusal names the file.
[[nodiscard]] Document readDocument(const std::filesystem::path& path, Wanted wanted = Wanted::Anything);
/// In the format of the extension; "-" is text notation on standard output. A refusal names the file and leaves it as
/// it was.
void writeDocument(const std::filesystem::path& path, const Document& document);

/// What the clipboard holds: any text that `readNotation` takes, or the name of a file, which is then read. The name
/// may be plain, in quotes, or a file:// URI.
[[nodiscard]] Document readPasted(std::string_view text);

}  // namespace minesweeper
