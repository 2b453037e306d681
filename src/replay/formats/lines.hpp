#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"

namespace minesweeper {

/// The lines of a text file. They stay in its own encoding unless that is UTF-16, since only a name is ever not ASCII.
class LineReader {
public:
    explicit LineReader(std::string_view bytes);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    /// Without its line break.
    [[nodiscard]] std::optional<std::string_view> next();
    /// The next line that is neither blank nor a # comment, trimmed.
    [[nodiscard]] std::optional<std::string_view> nextFilled();

    /// Of the line last read, from 1.
    [[nodiscard]] int number() const { return number_; }

private:
    std::string decoded_;
    std::string_view rest_;
    char lineBreak_ = '\n';
    int number_ = 0;
};

/// Runs `read` on a reader of `bytes`. If it refuses, says at which line.
template <typename Read>
[[nodiscard]] auto readingLines(std::string_view bytes, Read read) {
    LineReader lines(bytes);
    try {
        return read(lines);
    } catch (const Refusal& refusal) {
        refuse("error.at_line"_text, lines.number(), refusal.reason());
    }
}

/// A row of cells, which people may have spaced out.
[[nodiscard]] std::string withoutBlanks(std::string_view row);

}  // namespace minesweeper
