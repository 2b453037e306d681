#include "wording/wrap.hpp"

#include "engine/text.hpp"

namespace minesweeper::wording {
namespace {

bool mayBreakBetween(char32_t before, char32_t after) {
    constexpr std::u32string_view closing =
        U"，。、；：！？）」』】〕〉》”…%,.;)・々ー〜ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    constexpr std::u32string_view opening = U"（「『【〔〈《“(";
    if (closing.find(after) != std::u32string_view::npos || opening.find(before) != std::u32string_view::npos)
        return false;
    if (after >= 0x300 && characterWidth(after) == 0) return false;       // A combining mark stays with its letter.
    if (before >= U'0' && before <= U'9' && isWide(after)) return false;  // A figure stays with its unit.
    return after == U' ' || before == U' ' || isWide(before) || isWide(after);
}

/// How many of the first characters fit; at least one. Measuring is slow, so the range is halved each time.
std::size_t fittingCount(std::u32string_view text, int width, const TextMeasurer& measure) {
    std::size_t fitting = 1;
    std::size_t tooMany = text.size() + 1;
    while (fitting + 1 < tooMany) {
        const std::size_t middle = (fitting + tooMany) / 2;
        if (measure(toUtf8(text.substr(0, middle))) <= width) {
            fitting = middle;
        } else {
            tooMany = middle;
        }
    }
    return fitting;
}

/// How many characters make the first line: up to the last place that allows a break, or else all that fit.
std::size_t firstLineLength(std::u32string_view text, int width, const TextMeasurer& measure) {
    const std::size_t fitting = fittingCount(text, width, measure);
    if (fitting == text.size()) return fitting;
    for (std::size_t end = fitting; end > 0; --end) {
        if (mayBreakBetween(text[end - 1], text[end])) return end;
    }
    return fitting;
}

}  // namespace

bool isWide(char32_t character) { return characterWidth(character) == 2; }

int displayWidth(std::string_view text) {
    int columns = 0;
    for (const char32_t character : decodeUtf8(text)) columns += characterWidth(character);
    return columns;
}

std::vector<std::string> wrapText(std::string_view text, int width, const TextMeasurer& measure) {
    if (text.empty() || measure(text) <= width) return {std::string(text)};
    const std::u32string characters = decodeUtf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::size_t end = firstLineLength(rest, width, measure);
        lines.emplace_back(trimmed(toUtf8(rest.substr(0, end))));
        rest.remove_prefix(std::min(rest.find_first_not_of(U' ', end), rest.size()));
    }
    return lines;
}

std::string dropPartsToFit(std::string_view text, int width, const TextMeasurer& measure) {
    constexpr std::string_view joint = " · ";
    while (measure(text) > width && text.rfind(joint) != std::string_view::npos)
        text = text.substr(0, text.rfind(joint));
    return std::string(text);
}

std::string truncateToWidth(std::string_view text, int width, const TextMeasurer& measure) {
    if (text.empty() || measure(text) <= width) return std::string(text);
    const std::u32string characters = decodeUtf8(text);
    return toUtf8(characters.substr(0, fittingCount(characters, width - measure("..."), measure))).append("...");
}

}  // namespace minesweeper::wording
