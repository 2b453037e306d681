#include "replay/formats/files.hpp"

#include "engine/notation/reader.hpp"
#include "platform/encoding.hpp"
#include "platform/input_file.hpp"
#include "platform/system.hpp"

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

}  // namespace minesweeper
