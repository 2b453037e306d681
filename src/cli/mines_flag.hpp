#pragma once

#include <optional>

#include "program/command_line.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::cli {

/// The flag --mines, which gives the total of mines to positions whose text has none.
class MinesFlag {
public:
    /// Declares the flag. This object must stay where it is until the command has run.
    void addTo(program::CommandParser& parser);

    /// Reads the next document, and gives it the total if it is a position that lacks one. Throws UserError if the flag
    /// is then missing, or does not fit the position.
    [[nodiscard]] std::optional<replay::Document> next(replay::DocumentReader& reader) const;

private:
    std::optional<int> mines_;
};

}  // namespace minesweeper::cli
