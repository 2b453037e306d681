#include "replay/formats/text_reader.hpp"

#include <utility>

#include "replay/formats/challenge.hpp"
#include "replay/formats/challenge_code.hpp"
#include "replay/formats/rawvf.hpp"

namespace minesweeper::replay {

void TextReader::feed(std::string_view line) {
    if (content_ != Content::Rawvf && feedChallenge(line)) return;
    if (content_ != Content::Notation) text_.append(line).append("\n");
    if (content_ == Content::Unknown && showsRawvf(line)) content_ = Content::Rawvf;
    if (content_ != Content::Rawvf) notation_.feed(line);
}

// Once there has been a challenge, all other lines are the message around it.
bool TextReader::feedChallenge(std::string_view line) {
    if (partOfCode_) {
        partOfCode_->append("\n").append(line.substr(0, 2 * longestChallengeCode));
    } else if (const std::optional<std::size_t> start = findChallengeCode(line)) {
        partOfCode_ = line.substr(*start, 4 * longestChallengeCode);
    } else {
        return hasChallenge_;
    }
    hasChallenge_ = true;
    try {
        replay_ = readChallenge(*partOfCode_);
        partOfCode_.reset();
    } catch (const UserError& error) {
        if (error.reason().key() != "challenge.cut_short"_text || partOfCode_->size() > 4 * longestChallengeCode) throw;
    }
    return true;
}

void TextReader::finish() {
    if (partOfCode_) throwUserError("challenge.cut_short"_text);
    if (hasChallenge_) return;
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
