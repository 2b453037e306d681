#include "engine/notation/reader.hpp"

#include <utility>

namespace minesweeper {
namespace {

/// So much text without a row is no board, and is refused without reading on.
constexpr std::size_t longestStretchMiB = 1;

std::optional<char> cellSymbol(char32_t character) {
    if (character >= U'0' && character <= U'8') return static_cast<char>(character);
    if (character >= U'①' && character <= U'⑧') return static_cast<char>('1' + (character - U'①'));
    switch (character) {
        case U'*':
        case U'√': return '*';
        case U'.': return '.';
        case U'?':
        case U'□': return '?';
        case U'■': return '0';
        case U'f':
        case U'⚑': return 'F';
        default: return std::nullopt;
    }
}

struct ScannedLine {
    std::string cells;
    std::optional<char32_t> stranger;  ///< The first character that is no cell.
};

ScannedLine scanLine(std::string_view plain) {
    ScannedLine scanned;
    while (!plain.empty()) {
        const char32_t character = takeCharacter(plain).value_or(replacementCharacter);
        if (const std::optional<char> symbol = cellSymbol(character)) {
            scanned.cells += *symbol;
        } else if (character != U' ' && !scanned.stranger) {
            scanned.stranger = character;
        }
    }
    return scanned;
}

/// What follows the leading number and `sign`, if the text starts with them.
std::optional<std::string_view> afterNumberAnd(char sign, std::string_view text) {
    const std::size_t end = text.find_first_not_of("-0123456789 ");
    if (end == 0 || end == std::string_view::npos || text[end] != sign) return std::nullopt;
    return text.substr(end + 1);
}

bool isHeader(std::string_view plain) {
    const std::optional<std::string_view> rest = afterNumberAnd('x', plain);
    return rest && afterNumberAnd('/', *rest);
}

}  // namespace

std::optional<Diagram> NotationReader::feed(std::string_view line) {
    ++line_;
    sinceLastRow_ += line.size() + 1;
    if (sinceLastRow_ > longestStretchMiB << 20) {
        refuse("error.at_line"_text, line_, say("error.no_row_for_long"_text, longestStretchMiB));
    }
    const std::string plain = plainTyping(line);
    if (plain.starts_with('#')) return std::nullopt;
    if (plain.empty()) return diagram_.header ? std::nullopt : close();

    std::optional<Diagram> complete = located("error.at_line"_text, line_, [&] { return takeLine(plain); });
    if (!diagram_.header && !diagram_.rows.empty()) refuseDoubt();
    return complete;
}

std::optional<Diagram> NotationReader::finish() {
    if (diagram_.header) {
        refuse("error.at_line"_text, diagram_.line,
               say("error.too_few_rows"_text, diagram_.header->grid.height, diagram_.rows.size()));
    }
    std::optional<Diagram> last = close();
    refuseDoubt();
    if (previousHeight_ == 0) refuse("error.no_diagram"_text);
    return last;
}

std::optional<Diagram> NotationReader::takeLine(const std::string& plain) {
    if (isHeader(plain)) {
        if (diagram_.header) refuse("error.too_few_rows"_text, diagram_.header->grid.height, diagram_.rows.size());
        if (diagram_.rows.size() == 1) diagram_ = {};  // A title that happens to be made of cells, such as *** 1 ***.
        std::optional<Diagram> previous = close();
        takeHeader(plain);
        return previous;
    }
    ScannedLine scanned = scanLine(plain);
    if (!scanned.stranger) return takeRow(std::move(scanned.cells));
    if (diagram_.header || !diagram_.rows.empty()) refuse("error.not_a_symbol"_text, toUtf8(*scanned.stranger));
    takeTitle(plain, *scanned.stranger, scanned.cells.size());
    return std::nullopt;
}

void NotationReader::takeHeader(std::string_view plain) {
    constexpr std::string_view startWord = "start";
    const std::size_t start = plain.find(startWord);
    diagram_ = {.line = line_, .header = parseDifficulty(plain.substr(0, start))};
    if (start != std::string_view::npos) {
        diagram_.start = parseCell(plain.substr(start + startWord.size()), diagram_.header->grid);
    }
    doubt_.reset();
}

// A mistyped header or row must not pass for a title, or a different board would be read without a word.
void NotationReader::takeTitle(std::string_view plain, char32_t stranger, std::size_t cellsInIt) {
    if (doubt_) return;
    const std::size_t written = toCharacters(plain).size() - std::ranges::count(plain, ' ');
    const bool hasBoardCells =
        plain.find_first_of("*.?") != std::string_view::npos || plain.find("□") != std::string_view::npos;
    if (afterNumberAnd('x', plain) && plain.find_first_not_of("0123456789x ,:/\\-star") == std::string_view::npos) {
        doubt_ = {line_, say("error.not_a_header"_text, excerpt(plain))};
    } else if (hasBoardCells && 2 * cellsInIt >= written) {
        doubt_ = {line_, say("error.not_a_symbol"_text, toUtf8(stranger))};
    }
}

std::optional<Diagram> NotationReader::takeRow(std::string cells) {
    if (line_ == lastRowOfPrevious_ + 1) refuse("error.too_many_rows"_text, previousHeight_);
    if (!diagram_.header && diagram_.rows.empty()) diagram_.line = line_;

    const std::size_t width = diagram_.header         ? static_cast<std::size_t>(diagram_.header->grid.width)
                              : diagram_.rows.empty() ? cells.size()
                                                      : diagram_.rows.front().cells.size();
    if (cells.size() != width) refuse("error.row_length"_text, cells.size(), width);
    if (width > longestSide || diagram_.rows.size() == longestSide) refuse("error.too_large"_text, longestSide);
    sinceLastRow_ = 0;
    diagram_.rows.push_back({std::move(cells), line_});
    const bool isComplete = diagram_.header && std::ssize(diagram_.rows) == diagram_.header->grid.height;
    return isComplete ? close() : std::nullopt;
}

std::optional<Diagram> NotationReader::close() {
    Diagram closed = std::exchange(diagram_, {});
    if (closed.rows.empty()) return std::nullopt;
    const bool isNumberAsTitle = !closed.header && closed.rows.size() == 1 &&
                                 closed.rows.front().cells.find_first_of("*?") == std::string::npos &&
                                 closed.rows.front().cells.front() != '.';
    if (isNumberAsTitle) return std::nullopt;
    lastRowOfPrevious_ = closed.rows.back().line;
    previousHeight_ = static_cast<int>(closed.rows.size());
    return closed;
}

void NotationReader::refuseDoubt() const {
    if (doubt_) refuse("error.at_line"_text, doubt_->line, doubt_->cause);
}

std::vector<Diagram> readDiagrams(std::string_view text) {
    NotationReader reader;
    std::vector<Diagram> diagrams;
    while (!text.empty()) {
        if (std::optional<Diagram> diagram = reader.feed(takeLineOf(text))) diagrams.push_back(std::move(*diagram));
    }
    if (std::optional<Diagram> diagram = reader.finish()) diagrams.push_back(std::move(*diagram));
    return diagrams;
}

}  // namespace minesweeper
