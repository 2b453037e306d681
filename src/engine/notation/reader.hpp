#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/notation/diagram.hpp"
#include "engine/notation/loose_rows.hpp"

namespace minesweeper {

/// Reads boards and positions as people type and post them, a line at a time, so that a pipe gets its answer at once.
/// It passes over prose, but never over a line that could be a row: what it would have to guess at, it refuses, naming
/// the line.
class NotationReader {
public:
    /// Takes one UTF-8 line.
    void feed(std::string_view line);
    /// Tells it that the text has ended. Refuses a text that held no diagram.
    void finish();
    /// The diagrams that are complete, each once.
    [[nodiscard]] std::optional<Diagram> next();

private:
    /// A line that was passed over, but may be a mistyped header or row.
    struct Doubt {
        int line;
        Message cause;
    };

    /// The rows that ended last.
    struct Ended {
        int lastLine;
        std::size_t width;
        std::optional<int> promisedHeight;
    };

    void readText(std::string_view text);
    void beginWithHeader(std::string_view text, Diagram::Source source);
    void addBoard(const Board& board);
    void addBelowHeader(const PostedLine& line);
    void addLoose(PostedLine line);
    void checkFirstLooseLine(const PostedLine& line);
    void passOver(PostedLine line);
    void endParagraph();
    void passFence();
    void endLooseRows();
    void endBeforeHeader();
    void complete(Diagram diagram);

    [[nodiscard]] bool looseRowsAreATitle() const;
    [[nodiscard]] bool couldGoOnAsRow(const PostedLine& line) const;
    void refuseDoubt() const;
    [[noreturn]] void refuseTooFewRows(int line) const;
    [[noreturn]] void refuseOneMoreRow(int line) const;

    std::optional<Diagram> headed_;  ///< It has a header, and lacks rows.
    LooseRows loose_;
    bool looseRowsFollowEnded_ = false;  ///< Only blank lines lie between `ended_` and them.
    std::deque<Diagram> completed_;
    bool hasCompletedAny_ = false;

    std::optional<Ended> ended_;
    std::optional<PostedLine> lastProse_;
    std::optional<Doubt> doubt_;
    bool isInFence_ = false;
    int line_ = 0;
    int lastFilledLine_ = 0;        ///< Before the one that is being read.
    std::size_t sinceLastRow_ = 0;  ///< In bytes.
};

/// Every diagram in a UTF-8 text: at least one.
[[nodiscard]] std::vector<Diagram> readDiagrams(std::string_view text);

}  // namespace minesweeper
