#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "engine/layout.hpp"
#include "engine/notation/reader.hpp"
#include "engine/position.hpp"
#include "platform/input_file.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// What a file can hold.
using Document = std::variant<Board, Position, Recording>;

enum class FileFormat { Notation, Evf, Avf, Rmv, Mvf, Rawvf, Mbf, Mine };

/// What the caller has a use for. Anything else is refused, and a file that can be taken either way is taken this way.
enum class Wanted {
    Anything,
    Mines,  ///< A board or a recording.
    Position,
};

/// By the extension, in either case.
[[nodiscard]] std::optional<FileFormat> formatOf(const std::filesystem::path& path);
/// Likewise, with text notation for "-". Refuses an unknown extension.
[[nodiscard]] FileFormat formatToWrite(const std::filesystem::path& path);
/// Whether the extension is one of ours, for a list of files.
[[nodiscard]] inline bool isReadable(const std::filesystem::path& path) { return formatOf(path).has_value(); }

/// The first thing in a text in our notation.
[[nodiscard]] Document readNotation(std::string_view text, Wanted wanted = Wanted::Anything);
/// The first thing in the bytes of a file. A replay without a single event is a board.
[[nodiscard]] Document parseDocument(std::string_view bytes, FileFormat format, Wanted wanted = Wanted::Anything);
/// Refuses what the format cannot hold.
[[nodiscard]] std::string toBytes(const Document& document, FileFormat format);

/// Gives the things in a file in turn, each as soon as it has arrived. Only text notation can hold several; it is the
/// format of "-" and of any unknown extension. A refusal names the file.
class DocumentReader {
public:
    explicit DocumentReader(const std::filesystem::path& path, Wanted wanted = Wanted::Anything);
    /// The first call gives something or refuses.
    [[nodiscard]] std::optional<Document> next();

    /// Runs `work` on what was last given. If it refuses, says which file and line that came from.
    auto blamingLast(const auto& work) const {
        return located("error.in_file"_text, name_,
                       [&] { return line_ ? located("error.at_line"_text, *line_, work) : work(); });
    }

private:
    [[nodiscard]] std::optional<Document> nextInFile();

    Message name_;
    std::optional<int> line_;
    FileFormat format_;
    Wanted wanted_;
    InputFile file_;
    NotationReader notation_;
    bool atEnd_ = false;
};

/// The first thing in a file. A refusal names the file.
[[nodiscard]] Document readDocument(const std::filesystem::path& path, Wanted wanted = Wanted::Anything);
/// In the format of the extension; "-" is text notation on standard output. A refusal names the file and leaves it as
/// it was.
void writeDocument(const std::filesystem::path& path, const Document& document);

/// A recording's board is its last layout, with its first reveal as the start. Refuses a position.
[[nodiscard]] Board boardIn(const Document& document);

}  // namespace minesweeper
