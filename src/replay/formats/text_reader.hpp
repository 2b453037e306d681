#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/notation/reader.hpp"
#include "replay/formats/document.hpp"

namespace minesweeper::replay {

/// Parses documents from text, a line at a time. It tells notation, a RAWVF replay and a challenge apart by the
/// content.
class TextReader {
public:
    explicit TextReader(Wanted wanted) : wanted_(wanted) {}

    /// Parses the next line, which is UTF-8.
    void feed(std::string_view line);
    /// Marks the end of the text. Throws UserError if the text held no document.
    void finish();
    /// Removes and returns the oldest complete document, if there is one.
    [[nodiscard]] std::optional<Document> next();
    /// Returns the line on which the last document starts, or nothing if it is the whole text.
    [[nodiscard]] std::optional<int> lastLine() const { return lastLine_; }

private:
    enum class Content { Unknown, Notation, Rawvf };

    [[nodiscard]] bool showsRawvf(std::string_view line);

    /// Returns whether the line was a challenge or a part of one.
    bool feedChallenge(std::string_view line);

    Wanted wanted_;
    Content content_ = Content::Unknown;
    bool hasSeenSide_ = false;
    std::string text_;  ///< All lines so far, unless they are notation.
    std::optional<Recording> replay_;
    std::optional<std::string> partOfCode_;  ///< Of a challenge that may go on in the next line.
    bool hasChallenge_ = false;
    NotationReader notation_;
    std::optional<int> lastLine_;
};

}  // namespace minesweeper::replay
