#include "replay/formats/lines.hpp"

#include "engine/text.hpp"
#include "platform/encoding.hpp"

namespace minesweeper::replay {

LineReader::LineReader(std::string_view bytes) : rest_(bytes) {
    if (platform::isUtf16(bytes)) {
        decoded_ = platform::decodeTextFile(bytes);
        rest_ = decoded_;
    }
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    if (rest_.ends_with('\x1A')) rest_.remove_suffix(1);  // The end-of-file mark of DOS.
    // A carriage return breaks lines only where no line feed does, since some converters end each in CR CR LF.
    if (rest_.find('\n') == std::string_view::npos) lineBreak_ = '\r';
}

std::optional<std::string_view> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    ++number_;
    std::string_view line = rest_.substr(0, rest_.find(lineBreak_));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    while (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::optional<std::string_view> LineReader::nextNonBlank() {
    while (const std::optional<std::string_view> line = next()) {
        const std::string_view filled = trimmed(*line);
        if (!filled.empty() && !filled.starts_with('#')) return filled;
    }
    return std::nullopt;
}

std::string withoutBlanks(std::string_view row) {
    constexpr std::size_t longerThanAnyRow = 100'000;
    std::string cells = normaliseInput(row.substr(0, longerThanAnyRow));
    std::erase(cells, ' ');
    return cells;
}

}  // namespace minesweeper::replay
