#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/notation/diagram.hpp"
#include "engine/notation/headerless_rows.hpp"
#include "engine/notation/labels.hpp"

namespace minesweeper {

/// Parses boards and positions from text as people type and post it. It takes a line at a time, so that a pipe gets its
/// answer at once. It skips prose, but never a line that could be a row: for ambiguous text it throws UserError, naming
/// the line.
class NotationReader {
public:
    /// Parses the next line, which is UTF-8.
    void feed(std::string_view line);
    /// Marks the end of the text. Throws UserError if the text held no diagram.
    void finish();
    /// Removes and returns the oldest complete diagram, if there is one.
    [[nodiscard]] std::optional<Diagram> next();

private:
    /// The error for a skipped line that may be a mistyped header or row. It is thrown if later lines show that it was.
    struct PendingError {
        int line;
        Message cause;
    };

    /// The place and size of the last block of rows that ended.
    struct Ended {
        int lastLine;
        std::size_t width;
        std::optional<int> promisedHeight;
    };

    void readText(std::string_view text, std::string_view withMarkup);
    /// Returns the line without any labels, which is nothing if it has only labels or a frame.
    [[nodiscard]] std::string_view skipLabels(std::string_view text);
    [[nodiscard]] bool mayBeColumnLabels(std::string_view text) const;
    void beginWithHeader(std::string_view text, Diagram::Source source);
    void addCoded(Diagram diagram);
    void addBelowHeader(const ScannedLine& line);
    void addHeaderless(ScannedLine line);
    void checkFirstHeaderlessLine(const ScannedLine& line);
    void skipProse(ScannedLine line);
    void endParagraph();
    void handleCodeFence();
    void endHeaderlessRows();
    void endBeforeHeader();
    void complete(Diagram diagram);

    [[nodiscard]] bool headerlessRowsAreATitle() const;
    [[nodiscard]] bool couldGoOnAsRow(const ScannedLine& line) const;
    void throwPendingError() const;
    [[noreturn]] void throwTooFewRows(int line) const;
    [[noreturn]] void throwTooManyRows(int line) const;

    std::optional<Diagram> headed_;  ///< The diagram whose header has been read, but not all its rows.
    HeaderlessRows headerless_;
    bool headerlessRowsFollowEnded_ = false;  ///< Only blank lines lie between `ended_` and them.
    std::deque<Diagram> completed_;
    bool hasCompletedAny_ = false;

    std::optional<Labels> labels_;  ///< Those of the diagram that is being read.
    std::optional<Ended> ended_;
    std::optional<ScannedLine> lastProse_;
    std::optional<PendingError> pendingError_;
    bool isInFence_ = false;
    int line_ = 0;
    int lastFilledLine_ = 0;        ///< The last line before this one that was not blank.
    std::size_t sinceLastRow_ = 0;  ///< In bytes.
};

/// Parses every diagram in a UTF-8 text. Throws UserError if there is none.
[[nodiscard]] std::vector<Diagram> readDiagrams(std::string_view text);

}  // namespace minesweeper
