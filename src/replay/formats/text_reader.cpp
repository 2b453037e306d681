#include "replay/formats/text_reader.hpp"

#include <utility>

#include "replay/formats/rawvf.hpp"

namespace minesweeper::replay {

void TextReader::feed(std::string_view line) {
    if (content_ != Content::Notation) text_.append(line).append("\n");
    if (content_ == Content::Unknown && showsRawvf(line)) content_ = Content::Rawvf;
    if (content_ != Content::Rawvf) notation_.feed(line);
}

void TextReader::finish() {
    if (content_ == Content::Rawvf) {
        replay_ = readRawvf(text_);
    } else {
        notation_.finish();
    }
}

std::optional<Document> TextReader::next() {
    if (replay_) return documentOf(std::exchange(replay_, std::nullopt).value(), wanted_);
    if (content_ == Content::Rawvf) return std::nullopt;
    const std::optional<Diagram> diagram = notation_.next();
    if (!diagram) return std::nullopt;
    content_ = Content::Notation;
    lastLine_ = diagram->line;
    return documentOf(*diagram, wanted_);
}

// The version is optional, and "Board:" alone may be the title of a board in notation.
bool TextReader::showsRawvf(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) return false;
    const std::string key = normaliseInput(line.substr(0, colon));
    if (key == "width" || key == "height") hasSeenSide_ = true;
    return key == "rawvf_version" || (key == "board" && hasSeenSide_);
}

}  // namespace minesweeper::replay
