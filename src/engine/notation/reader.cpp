#include "engine/notation/reader.hpp"

#include <utility>

#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/share_code.hpp"
#include "engine/notation/zini_link.hpp"

namespace minesweeper {
namespace {

/// After this much text without a row, the reader gives up with an error.
constexpr std::size_t longestStretchMiB = 1;

/// Takes a number and the `sign` after it off the front of `text`, if they are there.
bool skipNumberAnd(std::string_view sign, std::string_view& text) {
    return hasAnyOf(decimalDigits, readWhile("-0123456789 ", text)) && skipPrefix(sign, text);
}

bool isBareNumber(std::string_view text) { return parseWholeNumber(trimmed(text)).has_value(); }

/// WxH/M.
bool isOurHeader(std::string_view text) { return skipNumberAnd("x", text) && skipNumberAnd("/", text); }

/// WxHxM.
bool isMineFileHeader(std::string_view text) {
    return !hasAnyOf("-", text) && skipNumberAnd("x", text) && skipNumberAnd("x", text) && isBareNumber(text);
}

/// Such as 9x9, or 9x9:10.
bool isMistypedHeader(const ScannedLine& line) {
    std::string_view rest = line.text;
    if (!skipNumberAnd("x", rest)) return false;
    if (line.isRow()) return isBareNumber(rest) && !hasAnyOf("-", line.text);
    return hasOnly("0123456789x ,:/\\-star", rest);
}

Diagram diagramOfHeader(std::string_view text, Diagram::Source source) {
    Diagram diagram{.source = source};
    if (source == Diagram::Source::MineFile) {
        const std::size_t first = text.find('x');
        const std::size_t second = text.rfind('x');
        diagram.header =
            parseDifficulty(text.substr(0, first), text.substr(first + 1, second - first - 1), text.substr(second + 1));
        return diagram;
    }
    if (const std::size_t word = text.find("puzzle"); word != std::string_view::npos) {
        diagram.isPuzzle = true;
        text = text.substr(0, word);
    }
    constexpr std::string_view startWord = "start";
    const std::size_t start = text.find(startWord);
    diagram.header = parseDifficulty(text.substr(0, start));
    if (start != std::string_view::npos) {
        diagram.start = parseCell(text.substr(start + startWord.size()), diagram.header->grid);
    }
    return diagram;
}

std::optional<Diagram> diagramCodedIn(std::string_view text, int line) {
    if (const std::optional<Board> board = findZiniLink(text)) return diagramOf(*board, line);
    if (const std::optional<Board> board = findShareCode(text)) return diagramOf(*board, line);
    if (const std::optional<Puzzle> puzzle = findPuzzleCode(text)) return diagramOf(*puzzle, line);
    return std::nullopt;
}

bool repeatsOneSymbol(const ScannedLine& line) { return hasOnly(line.cells.substr(0, 1), line.cells); }

/// A line across the page, as Markdown writes it.
bool isRule(const ScannedLine& line) {
    return line.cells.size() >= 3 && hasOnly("-_*", line.cells) && repeatsOneSymbol(line);
}

/// Whether a line that stands alone is just a number or a flourish, although it is made of cells.
bool isOrnament(const ScannedLine& line) {
    if (hasOnly(decimalDigits, line.cells) || repeatsOneSymbol(line)) return true;
    return line.text.starts_with('#') && !hasAnyOf("*", line.cells);
}

/// A row has blanks between all of its cells or between none, so "# 2024" is a comment although it is made of cells.
bool isComment(const ScannedLine& line) {
    if (!line.text.starts_with('#')) return false;
    if (!line.isRow()) return true;
    return line.text.starts_with("# ") && line.cells.size() > 2 && !hasAnyOf(" #*", line.text.substr(2));
}

Message invalidSymbolError(const ScannedLine& line) {
    return makeMessage("error.not_a_symbol"_text, excerpt(line.firstInvalid));
}

}  // namespace

void NotationReader::feed(std::string_view line) {
    ++line_;
    sinceLastRow_ += line.size() + 1;
    if (sinceLastRow_ > longestStretchMiB << 20)
        throwAtLine(line_, makeMessage("error.no_row_for_long"_text, longestStretchMiB));

    const StrippedLine stripped = stripMarkup(line);
    if (stripped.startsWithFence) handleCodeFence();
    if (stripped.text.empty()) {
        endParagraph();
    } else {
        readText(stripped.text, line);
        lastFilledLine_ = line_;
    }
    if (stripped.endsWithFence) handleCodeFence();
}

void NotationReader::finish() {
    if (headed_) throwTooFewRows(headed_->line);
    endHeaderlessRows();
    throwPendingError();
    if (!hasCompletedAny_) throwUserError("error.no_diagram"_text);
}

std::optional<Diagram> NotationReader::next() {
    if (completed_.empty()) return std::nullopt;
    Diagram first = std::move(completed_.front());
    completed_.pop_front();
    return first;
}

void NotationReader::readText(std::string_view text, std::string_view withMarkup) {
    if (isOurHeader(text)) return beginWithHeader(text, Diagram::Source::Typed);
    text = skipLabels(text);
    if (text.empty()) return;
    ScannedLine line = scanLine(line_, text, headed_ ? headed_->source : Diagram::Source::Typed);
    if (line.isRow()) line.spoilers = spoilersIn(withMarkup, line.cells.size());
    // 1x2x1 is also a row of five cells.
    const bool isBelowNumbers =
        headerless_.startsWithNumbers() && headerless_.rows().empty() && lastFilledLine_ + 1 == line_;
    const bool mayBeRow = couldGoOnAsRow(line) || (isBelowNumbers && line.isRow());
    if (isMineFileHeader(text) && !mayBeRow) return beginWithHeader(text, Diagram::Source::MineFile);
    if (!line.isRow() && !isComment(line)) {
        std::optional<Diagram> coded =
            withErrorLocation("error.at_line"_text, line_, [&] { return diagramCodedIn(text, line_); });
        if (coded) return addCoded(std::move(*coded));
    }
    if (labels_ && line.isRow() && !isComment(line) && line.cells.size() != labels_->width())
        throwAtLine(line_, makeMessage("error.row_length"_text, line.cells.size(), labels_->width()));
    if (headed_) return addBelowHeader(line);
    addHeaderless(std::move(line));
}

std::string_view NotationReader::skipLabels(std::string_view text) {
    if (labels_ && labels_->isFrame(text)) return {};
    if (mayBeColumnLabels(text)) {
        if (const std::optional<Labels> labels = Labels::alongTop(text)) {
            labels_ = labels;
            return {};
        }
    }
    return labels_ ? labels_->skipRowLabel(text) : text;
}

bool NotationReader::mayBeColumnLabels(std::string_view text) const {
    if (headed_ ? !headed_->rows.empty() : !headerless_.rows().empty()) return false;
    // Digits without blanks may be the number of mines, or a row of an impossible position in our own notation.
    return !hasOnly(decimalDigits, text) || (!headed_ && (text.starts_with('0') || !headerless_.isEmpty()));
}

void NotationReader::beginWithHeader(std::string_view text, Diagram::Source source) {
    endBeforeHeader();
    labels_.reset();
    headed_ = withErrorLocation("error.at_line"_text, line_, [&] { return diagramOfHeader(text, source); });
    headed_->line = line_;
}

void NotationReader::addCoded(Diagram diagram) {
    endBeforeHeader();
    sinceLastRow_ = 0;
    complete(std::move(diagram));
    ended_.reset();
}

void NotationReader::addBelowHeader(const ScannedLine& line) {
    const Grid grid = headed_.value().header.value().grid;
    const std::size_t width = grid.width;
    if (line.isRow() && line.cells.size() == width) {
        sinceLastRow_ = 0;
        if (line.hasScreenMine) headed_->source = Diagram::Source::Screen;
        headed_->rows.push_back(line.toRow());
        if (std::ssize(headed_->rows) < grid.height) return;
        ended_ = {line_, width, grid.height};
        pendingError_.reset();
        return complete(std::exchange(headed_, std::nullopt).value());
    }
    if (!line.isRow() && !mayBeRowOf(width, line)) {
        if (isComment(line)) return;
        if (!pendingError_ && endsInRowOf(width, line)) pendingError_ = {line_, "error.words_before_row"_text};
        if (!pendingError_ && !line.hasWords && !line.cells.empty()) pendingError_ = {line_, invalidSymbolError(line)};
        if (!headed_->rows.empty()) throwTooFewRows(line_);
        return;
    }
    const Message fault =
        line.isRow() ? makeMessage("error.row_length"_text, line.cells.size(), width) : invalidSymbolError(line);
    if (!line.text.starts_with('#')) throwAtLine(line_, fault);
    // It is a comment, unless a row turns out to be missing.
    if (!pendingError_) pendingError_ = {line_, fault};
}

void NotationReader::addHeaderless(ScannedLine line) {
    if (headerless_.isEmpty() && isMistypedHeader(line)) {
        if (!pendingError_) pendingError_ = {line_, makeMessage("error.not_a_header"_text, excerpt(line.text))};
        return;
    }
    const bool isNumbers = !bareNumbersIn(line).empty();
    const bool goesOn = couldGoOnAsRow(line);
    if (!goesOn && isNumbers && (headerless_.matchesDeclaredSize() || (headerless_.rows().empty() && !line.isRow())))
        endHeaderlessRows();
    const bool startsWithNumbers = isNumbers && headerless_.isEmpty();
    if (!goesOn && !startsWithNumbers && (!line.isRow() || isComment(line))) return skipProse(std::move(line));

    if (!headerless_.rows().empty() && lastFilledLine_ + 1 < line_) {
        // This may be one board with a blank line after each row, or several boards of one row.
        const ScannedLine* const only = headerless_.onlyLine();
        if (goesOn && (only == nullptr || !isRule(*only))) throwAtLine(line_, "error.blank_between_rows"_text);
        endHeaderlessRows();
    }
    if (headerless_.rows().empty()) checkFirstHeaderlessLine(line);
    sinceLastRow_ = 0;
    headerless_.add(std::move(line));
}

void NotationReader::checkFirstHeaderlessLine(const ScannedLine& line) {
    const bool isAsWideAsEnded = ended_ && ended_->width == line.cells.size();
    if (headerless_.isEmpty()) {
        headerlessRowsFollowEnded_ = ended_ && ended_->lastLine == lastFilledLine_;
        const bool touchesHeaded = ended_ && ended_->promisedHeight && ended_->lastLine + 1 == line_;
        const bool isDecoration = isRule(line) || line.text.starts_with('#') || !line.isRow();
        if (touchesHeaded && (isAsWideAsEnded || !isDecoration)) throwTooManyRows(line_);
    }
    if (pendingError_ || !lastProse_ || lastProse_->number + 1 != line_ || lastProse_->isRow()) return;
    const bool splitsRows = isAsWideAsEnded && !ended_->promisedHeight && ended_->lastLine + 1 == lastProse_->number;
    if (endsInRowOf(line.cells.size(), *lastProse_)) {
        pendingError_ = {lastProse_->number, "error.words_before_row"_text};
    } else if (splitsRows || mayBeRowOf(line.cells.size(), *lastProse_)) {
        pendingError_ = {lastProse_->number, invalidSymbolError(*lastProse_)};
    }
}

void NotationReader::skipProse(ScannedLine line) {
    if (!headerless_.rows().empty()) {
        const bool touchesRows = lastFilledLine_ + 1 == line_;
        const std::size_t width = headerless_.rows().back().cells.size();
        if (touchesRows && endsInRowOf(width, line)) throwAtLine(line_, "error.words_before_row"_text);
        if (touchesRows && !line.isRow() && mayBeRowOf(width, line)) throwAtLine(line_, invalidSymbolError(line));
        if (!isComment(line)) endHeaderlessRows();
    }
    if (!pendingError_ && !line.isRow() && isMostlyCells(line)) pendingError_ = {line_, invalidSymbolError(line)};
    lastProse_ = std::move(line);
}

// A single row waits for the next line, which tells whether it is a title.
void NotationReader::endParagraph() {
    if (headerless_.rows().size() > 1) endHeaderlessRows();
}

// A header or a number of mines may stand before the fence of its rows, so only rows end here.
void NotationReader::handleCodeFence() {
    if (!headerless_.rows().empty()) endHeaderlessRows();
    lastFilledLine_ = line_;
    isInFence_ = !isInFence_;
    if (isInFence_ && !headed_) pendingError_.reset();  // What stood before the fence is no row of what is in it.
}

void NotationReader::endHeaderlessRows() {
    const HeaderlessRows loose = std::exchange(headerless_, {});
    if (loose.isEmpty()) return;
    if (const ScannedLine* const only = loose.onlyLine(); only != nullptr && isOrnament(*only)) {
        const bool mayBelongToEnded = headerlessRowsFollowEnded_ && ended_ && ended_->width == only->cells.size();
        if (mayBelongToEnded && !isRule(*only)) throwTooManyRows(only->number);
        ended_ = {only->number, only->cells.size(), std::nullopt};
        return;
    }
    throwPendingError();
    Diagram diagram = loose.toDiagram();
    ended_ = {diagram.rows.back().line, diagram.rows.back().cells.size(), std::nullopt};
    complete(std::move(diagram));
}

void NotationReader::endBeforeHeader() {
    if (headed_) throwTooFewRows(line_);
    if (headerlessRowsAreATitle()) headerless_ = {};
    endHeaderlessRows();
    pendingError_.reset();
}

void NotationReader::complete(Diagram diagram) {
    completed_.push_back(std::move(diagram));
    hasCompletedAny_ = true;
    labels_.reset();
}

// A title above a header may happen to be made of cells, such as *** 1 *** or a banner of #.
bool NotationReader::headerlessRowsAreATitle() const {
    if (const ScannedLine* const only = headerless_.onlyLine()) {
        return isOrnament(*only) || (only->number + 1 == line_ && !isValidBoard(headerless_.toDiagram()));
    }
    const auto mayBeComment = [](const ScannedLine& row) { return row.text.starts_with('#') && isOrnament(row); };
    return !headerless_.startsWithNumbers() && std::ranges::all_of(headerless_.rows(), mayBeComment);
}

bool NotationReader::couldGoOnAsRow(const ScannedLine& line) const {
    if (!line.isRow()) return false;
    if (headed_) return std::ssize(line.cells) == headed_->header.value().grid.width;
    return !headerless_.rows().empty() && line.cells.size() == headerless_.rows().back().cells.size();
}

void NotationReader::throwPendingError() const {
    if (pendingError_) throwAtLine(pendingError_->line, pendingError_->cause);
}

void NotationReader::throwTooFewRows(int line) const {
    throwPendingError();
    throwAtLine(
        line, makeMessage("error.too_few_rows"_text, headed_.value().header.value().grid.height, headed_->rows.size()));
}

void NotationReader::throwTooManyRows(int line) const {
    if (ended_ && ended_->promisedHeight)
        throwAtLine(line, makeMessage("error.too_many_rows"_text, *ended_->promisedHeight));
    throwAtLine(line, "error.blank_between_rows"_text);
}

std::vector<Diagram> readDiagrams(std::string_view text) {
    NotationReader reader;
    while (!text.empty()) reader.feed(readLine(text));
    reader.finish();
    std::vector<Diagram> diagrams;
    while (std::optional<Diagram> diagram = reader.next()) diagrams.push_back(std::move(*diagram));
    return diagrams;
}

}  // namespace minesweeper
