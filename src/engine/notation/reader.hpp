#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/notation/diagram.hpp"

namespace minesweeper {

/// Reads text notation as people type and paste it, a line at a time, so that a pipe gets its answer at once.
/// It refuses, naming the line, whatever it would have to guess at.
class NotationReader {
public:
    /// Takes one UTF-8 line, and gives the diagram that it completes.
    [[nodiscard]] std::optional<Diagram> feed(std::string_view line);
    /// Gives the diagram that the end of the text completes. Refuses a text that held none.
    [[nodiscard]] std::optional<Diagram> finish();

private:
    /// A line that is passed over as a title, unless no header follows it.
    struct Doubt {
        int line;
        Message cause;
    };

    std::optional<Diagram> takeLine(const std::string& plain);
    void takeHeader(std::string_view plain);
    void takeTitle(std::string_view plain, char32_t stranger, std::size_t cellsInIt);
    std::optional<Diagram> takeRow(std::string cells);
    std::optional<Diagram> close();
    void refuseDoubt() const;

    Diagram diagram_;
    std::optional<Doubt> doubt_;
    int line_ = 0;
    std::size_t sinceLastRow_ = 0;  ///< In bytes.
    int lastRowOfPrevious_ = -1;
    int previousHeight_ = 0;
};

/// Every diagram in a UTF-8 text: at least one.
[[nodiscard]] std::vector<Diagram> readDiagrams(std::string_view text);

}  // namespace minesweeper
