#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/notation/reader.hpp"
#include "replay/formats/document.hpp"

namespace minesweeper {

/// Reads text of any origin a line at a time. Its content tells whether it is notation or a RAWVF replay.
class TextReader {
public:
    explicit TextReader(Wanted wanted) : wanted_(wanted) {}

    /// Takes one UTF-8 line.
    void feed(std::string_view line);
    /// Tells it that the text has ended. Refuses a text that held nothing.
    void finish();
    /// The things that are complete, each once.
    [[nodiscard]] std::optional<Document> next();
    /// Where the thing last given starts, unless it is the whole text.
    [[nodiscard]] std::optional<int> lastLine() const { return lastLine_; }

private:
    enum class Content { Unknown, Notation, Rawvf };

    [[nodiscard]] bool showsRawvf(std::string_view line);

    Wanted wanted_;
    Content content_ = Content::Unknown;
    bool hasSeenSide_ = false;
    std::string text_;  ///< All lines so far, unless they are notation.
    std::optional<Recording> replay_;
    NotationReader notation_;
    std::optional<int> lastLine_;
};

}  // namespace minesweeper
