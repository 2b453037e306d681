#include "engine/notation/labels.hpp"

#include <cstdint>
#include <vector>

#include "engine/notation/scanned_line.hpp"
#include "engine/text.hpp"

namespace minesweeper {
namespace {

constexpr std::string_view labelLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr int letterCount = 26;

/// The number of a label. Letters count from 1 as in a spreadsheet, so "aa" is 27.
std::optional<int> valueOfLabel(std::string_view label) {
    if (label.empty() || label.size() > 4) return std::nullopt;
    if (const std::optional<std::uint64_t> number = parseWholeNumber(label)) return static_cast<int>(*number);
    if (label.size() > 2 || !hasOnly(labelLetters, label)) return std::nullopt;
    int value = 0;
    for (const char letter : label) value = value * letterCount + (letter - 'a' + 1);
    return value;
}

/// Whether `label` stands for `value`. Labels of one character start again after 9 or z.
bool isLabelOf(int value, std::string_view label) {
    const std::optional<int> written = valueOfLabel(label);
    const int period = hasOnly(decimalDigits, label) ? 10 : letterCount;
    return written && (*written == value || (label.size() == 1 && (value - *written) % period == 0));
}

/// Splits at blanks and bars, or else into characters.
std::vector<std::string_view> columnLabelsIn(std::string_view text) {
    std::vector<std::string_view> labels = split(text, " |");
    if (labels.size() != 1 || labels.front().size() > maxBoardSide) return labels;
    const std::string_view word = labels.front();
    labels.clear();
    for (std::size_t at = 0; at < word.size(); ++at) labels.push_back(word.substr(at, 1));
    return labels;
}

}  // namespace

std::optional<Labels> Labels::alongTop(std::string_view text) {
    const std::vector<std::string_view> labels = columnLabelsIn(text);
    if (labels.size() < 3) return std::nullopt;
    int value = valueOfLabel(labels.front()) == 0 ? 0 : 1;
    for (const std::string_view label : labels) {
        if (!isLabelOf(value++, label)) return std::nullopt;
    }
    return Labels(labels.size());
}

bool Labels::isFrame(std::string_view text) const {
    const std::optional<Labels> again = alongTop(text);
    if (again && again->width_ == width_ && (lastRowLabel_ || hasBareRow_)) return true;
    return hasOnly("+-_=| ", text) && (hasAnyOf("+=", text) || (text.size() > width_ && !hasAnyOf(" |", text)));
}

std::string_view Labels::skipRowLabel(std::string_view text) {
    const auto isAsWide = [this](std::string_view row) {
        return scanLine(0, row, Diagram::Source::Typed).length == width_;
    };
    if (!lastRowLabel_ && isAsWide(text)) hasBareRow_ = true;
    if (hasBareRow_) return text;

    std::string_view rest = text;
    const std::string_view label = rest.substr(0, rest.find_first_of(" |:)"));
    rest.remove_prefix(label.size());
    const std::optional<int> value = valueOfLabel(label);
    if (!value || rest.empty()) return text;
    rest.remove_prefix(1);
    (void)readWhile(" |", rest);
    rest = rest.substr(0, rest.find_last_not_of(" |") + 1);

    // Rows may count up or, as in chess, down.
    const bool isDue =
        lastRowLabel_ ? isLabelOf(*lastRowLabel_ + 1, label) || *value == *lastRowLabel_ - 1 : isAsWide(rest);
    if (!isDue || rest.empty()) return text;
    lastRowLabel_ = value;
    return rest;
}

}  // namespace minesweeper
