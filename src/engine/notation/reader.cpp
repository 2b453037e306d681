#include "engine/notation/reader.hpp"

#include <utility>

#include "engine/notation/share_code.hpp"
#include "engine/notation/zini_link.hpp"

namespace minesweeper {
namespace {

/// After this much text without a row, the reader gives up with an error.
constexpr std::size_t longestStretchMiB = 1;

/// Takes a number and the `sign` after it off the front of `text`, if they are there.
bool skipNumberAnd(std::string_view sign, std::string_view& text) {
    return hasAnyOf(decimalDigits, takeRunOf("-0123456789 ", text)) && skipPrefix(sign, text);
}

bool isBareNumber(std::string_view text) { return parseWholeNumber(trimmed(text)).has_value(); }

/// WxH/M.
bool isOurHeader(std::string_view text) { return skipNumberAnd("x", text) && skipNumberAnd("/", text); }

/// WxHxM.
bool isMineFileHeader(std::string_view text) {
    return !hasAnyOf("-", text) && skipNumberAnd("x", text) && skipNumberAnd("x", text) && isBareNumber(text);
}

/// Such as 9x9, or 9x9:10.
bool isMistypedHeader(const PostedLine& line) {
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
    constexpr std::string_view startWord = "start";
    const std::size_t start = text.find(startWord);
    diagram.header = parseDifficulty(text.substr(0, start));
    if (start != std::string_view::npos) {
        diagram.start = parseCell(text.substr(start + startWord.size()), diagram.header->grid);
    }
    return diagram;
}

std::optional<Board> boardCodedIn(std::string_view text) {
    if (std::optional<Board> board = findZiniLink(text)) return board;
    return findShareCode(text);
}

bool repeatsOneSymbol(const PostedLine& line) { return hasOnly(line.cells.substr(0, 1), line.cells); }

/// A line across the page, as Markdown writes it.
bool isRule(const PostedLine& line) {
    return line.cells.size() >= 3 && hasOnly("-_*", line.cells) && repeatsOneSymbol(line);
}

/// Whether a line that stands alone is just a number or a flourish, although it is made of cells.
bool isOrnament(const PostedLine& line) {
    if (hasOnly(decimalDigits, line.cells) || repeatsOneSymbol(line)) return true;
    return line.text.starts_with('#') && !hasAnyOf("*", line.cells);
}

/// A row has blanks between all of its cells or between none, so "# 2024" is a comment although it is made of cells.
bool isComment(const PostedLine& line) {
    if (!line.text.starts_with('#')) return false;
    if (!line.isRow()) return true;
    return line.text.starts_with("# ") && line.cells.size() > 2 && !hasAnyOf(" #*", line.text.substr(2));
}

Message strangerIn(const PostedLine& line) { return say("error.not_a_symbol"_text, excerpt(line.stranger)); }

}  // namespace

void NotationReader::feed(std::string_view line) {
    ++line_;
    sinceLastRow_ += line.size() + 1;
    if (sinceLastRow_ > longestStretchMiB << 20) refuseAt(line_, say("error.no_row_for_long"_text, longestStretchMiB));

    const UnmarkedLine unmarked = withoutMarkup(line);
    if (unmarked.startsWithFence) passFence();
    if (unmarked.text.empty()) {
        endParagraph();
    } else {
        readText(unmarked.text);
        lastFilledLine_ = line_;
    }
    if (unmarked.endsWithFence) passFence();
}

void NotationReader::finish() {
    if (headed_) refuseTooFewRows(headed_->line);
    endLooseRows();
    refuseDoubt();
    if (!hasCompletedAny_) refuse("error.no_diagram"_text);
}

std::optional<Diagram> NotationReader::next() {
    if (completed_.empty()) return std::nullopt;
    Diagram first = std::move(completed_.front());
    completed_.pop_front();
    return first;
}

void NotationReader::readText(std::string_view text) {
    if (isOurHeader(text)) return beginWithHeader(text, Diagram::Source::Typed);
    PostedLine line = scanLine(line_, text, headed_ ? headed_->source : Diagram::Source::Typed);
    // 1x2x1 is also a row of five cells.
    const bool isBelowNumbers = loose_.startsWithNumbers() && loose_.rows().empty() && lastFilledLine_ + 1 == line_;
    const bool mayBeRow = couldGoOnAsRow(line) || (isBelowNumbers && line.isRow());
    if (isMineFileHeader(text) && !mayBeRow) return beginWithHeader(text, Diagram::Source::MineFile);
    if (!line.isRow() && !isComment(line)) {
        const std::optional<Board> board = located("error.at_line"_text, line_, [&] { return boardCodedIn(text); });
        if (board) return addBoard(*board);
    }
    if (headed_) return addBelowHeader(line);
    addLoose(std::move(line));
}

void NotationReader::beginWithHeader(std::string_view text, Diagram::Source source) {
    endBeforeHeader();
    headed_ = located("error.at_line"_text, line_, [&] { return diagramOfHeader(text, source); });
    headed_->line = line_;
}

void NotationReader::addBoard(const Board& board) {
    endBeforeHeader();
    sinceLastRow_ = 0;
    complete(diagramOf(board, line_));
    ended_.reset();
}

void NotationReader::addBelowHeader(const PostedLine& line) {
    const Grid grid = headed_.value().header.value().grid;
    const std::size_t width = grid.width;
    if (line.isRow() && line.cells.size() == width) {
        sinceLastRow_ = 0;
        if (line.hasScreenMine) headed_->source = Diagram::Source::Screen;
        headed_->rows.push_back({line.cells, line_});
        if (std::ssize(headed_->rows) < grid.height) return;
        ended_ = {line_, width, grid.height};
        doubt_.reset();
        return complete(std::exchange(headed_, std::nullopt).value());
    }
    if (!line.isRow() && !mayBeRowOf(width, line)) {
        if (isComment(line)) return;
        if (!doubt_ && !line.hasWords && !line.cells.empty()) doubt_ = {line_, strangerIn(line)};
        if (!headed_->rows.empty()) refuseTooFewRows(line_);
        return;
    }
    const Message fault = line.isRow() ? say("error.row_length"_text, line.cells.size(), width) : strangerIn(line);
    if (!line.text.starts_with('#')) refuseAt(line_, fault);
    // It is a comment, unless a row turns out to be missing.
    if (!doubt_) doubt_ = {line_, fault};
}

void NotationReader::addLoose(PostedLine line) {
    if (loose_.isEmpty() && isMistypedHeader(line)) {
        if (!doubt_) doubt_ = {line_, say("error.not_a_header"_text, excerpt(line.text))};
        return;
    }
    const bool isNumbers = !bareNumbersIn(line).empty();
    const bool goesOn = couldGoOnAsRow(line);
    if (!goesOn && isNumbers && (loose_.fillsItsSides() || (loose_.rows().empty() && !line.isRow()))) endLooseRows();
    const bool startsWithNumbers = isNumbers && loose_.isEmpty();
    if (!goesOn && !startsWithNumbers && (!line.isRow() || isComment(line))) return passOver(std::move(line));

    if (!loose_.rows().empty() && lastFilledLine_ + 1 < line_) {
        // This may be one board with a blank line after each row, or several boards of one row.
        const PostedLine* const only = loose_.onlyLine();
        if (goesOn && (only == nullptr || !isRule(*only))) refuseAt(line_, "error.blank_between_rows"_text);
        endLooseRows();
    }
    if (loose_.rows().empty()) checkFirstLooseLine(line);
    sinceLastRow_ = 0;
    loose_.add(std::move(line));
}

void NotationReader::checkFirstLooseLine(const PostedLine& line) {
    const bool isAsWideAsEnded = ended_ && ended_->width == line.cells.size();
    if (loose_.isEmpty()) {
        looseRowsFollowEnded_ = ended_ && ended_->lastLine == lastFilledLine_;
        const bool touchesHeaded = ended_ && ended_->promisedHeight && ended_->lastLine + 1 == line_;
        const bool isDecoration = isRule(line) || line.text.starts_with('#') || !line.isRow();
        if (touchesHeaded && (isAsWideAsEnded || !isDecoration)) refuseOneMoreRow(line_);
    }
    if (doubt_ || !lastProse_ || lastProse_->number + 1 != line_ || lastProse_->isRow()) return;
    const bool splitsRows = isAsWideAsEnded && !ended_->promisedHeight && ended_->lastLine + 1 == lastProse_->number;
    if (splitsRows || mayBeRowOf(line.cells.size(), *lastProse_))
        doubt_ = {lastProse_->number, strangerIn(*lastProse_)};
}

void NotationReader::passOver(PostedLine line) {
    if (!loose_.rows().empty()) {
        const bool touchesRows = lastFilledLine_ + 1 == line_;
        if (touchesRows && !line.isRow() && mayBeRowOf(loose_.rows().back().cells.size(), line)) {
            refuseAt(line_, strangerIn(line));
        }
        if (!isComment(line)) endLooseRows();
    }
    if (!doubt_ && !line.isRow() && isMostlyCells(line)) doubt_ = {line_, strangerIn(line)};
    lastProse_ = std::move(line);
}

// A single row waits for the next line, which tells whether it is a title.
void NotationReader::endParagraph() {
    if (loose_.rows().size() > 1) endLooseRows();
}

// A header or a number of mines may stand before the fence of its rows, so only rows end here.
void NotationReader::passFence() {
    if (!loose_.rows().empty()) endLooseRows();
    lastFilledLine_ = line_;
    isInFence_ = !isInFence_;
    if (isInFence_ && !headed_) doubt_.reset();  // What stood before the fence is no row of what is in it.
}

void NotationReader::endLooseRows() {
    const LooseRows loose = std::exchange(loose_, {});
    if (loose.isEmpty()) return;
    if (const PostedLine* const only = loose.onlyLine(); only != nullptr && isOrnament(*only)) {
        const bool mayBelongToEnded = looseRowsFollowEnded_ && ended_ && ended_->width == only->cells.size();
        if (mayBelongToEnded && !isRule(*only)) refuseOneMoreRow(only->number);
        ended_ = {only->number, only->cells.size(), std::nullopt};
        return;
    }
    refuseDoubt();
    Diagram diagram = loose.toDiagram();
    ended_ = {diagram.rows.back().line, diagram.rows.back().cells.size(), std::nullopt};
    complete(std::move(diagram));
}

void NotationReader::endBeforeHeader() {
    if (headed_) refuseTooFewRows(line_);
    if (looseRowsAreATitle()) loose_ = {};
    endLooseRows();
    doubt_.reset();
}

void NotationReader::complete(Diagram diagram) {
    completed_.push_back(std::move(diagram));
    hasCompletedAny_ = true;
}

// A title above a header may happen to be made of cells, such as *** 1 *** or a banner of #.
bool NotationReader::looseRowsAreATitle() const {
    if (const PostedLine* const only = loose_.onlyLine()) {
        return isOrnament(*only) || (only->number + 1 == line_ && !isSoundBoard(loose_.toDiagram()));
    }
    const auto mayBeComment = [](const PostedLine& row) { return row.text.starts_with('#') && isOrnament(row); };
    return !loose_.startsWithNumbers() && std::ranges::all_of(loose_.rows(), mayBeComment);
}

bool NotationReader::couldGoOnAsRow(const PostedLine& line) const {
    if (!line.isRow()) return false;
    if (headed_) return std::ssize(line.cells) == headed_->header.value().grid.width;
    return !loose_.rows().empty() && line.cells.size() == loose_.rows().back().cells.size();
}

void NotationReader::refuseDoubt() const {
    if (doubt_) refuseAt(doubt_->line, doubt_->cause);
}

void NotationReader::refuseTooFewRows(int line) const {
    refuseDoubt();
    refuseAt(line, say("error.too_few_rows"_text, headed_.value().header.value().grid.height, headed_->rows.size()));
}

void NotationReader::refuseOneMoreRow(int line) const {
    if (ended_ && ended_->promisedHeight) refuseAt(line, say("error.too_many_rows"_text, *ended_->promisedHeight));
    refuseAt(line, "error.blank_between_rows"_text);
}

std::vector<Diagram> readDiagrams(std::string_view text) {
    NotationReader reader;
    while (!text.empty()) reader.feed(takeLineOf(text));
    reader.finish();
    std::vector<Diagram> diagrams;
    while (std::optional<Diagram> diagram = reader.next()) diagrams.push_back(std::move(*diagram));
    return diagrams;
}

}  // namespace minesweeper
