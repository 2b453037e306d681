#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"

namespace minesweeper::replay {

/// Splits a text file into lines. UTF-16 is converted to UTF-8, and other encodings are left as they are, since only
/// names are ever not ASCII.
class LineReader {
public:
    explicit LineReader(std::string_view bytes);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    /// Returns the next line without its line break, or nothing at the end.
    [[nodiscard]] std::optional<std::string_view> next();
    /// Returns the next line that is neither blank nor a # comment, trimmed.
    [[nodiscard]] std::optional<std::string_view> nextNonBlank();

    /// Returns the number of the line that was read last, from 1.
    [[nodiscard]] int number() const { return number_; }

private:
    std::string decoded_;
    std::string_view rest_;
    char lineBreak_ = '\n';
    int number_ = 0;
};

/// Runs `read` on a reader of `bytes`, and adds the line number to any UserError that it throws.
template <typename Read>
[[nodiscard]] auto withLineReader(std::string_view bytes, Read read) {
    LineReader lines(bytes);
    try {
        return read(lines);
    } catch (const UserError& error) {
        throwUserError("error.at_line"_text, lines.number(), error.reason());
    }
}

/// Normalises a row of cells, and removes any spaces between them.
[[nodiscard]] std::string withoutBlanks(std::string_view row);

}  // namespace minesweeper::replay
