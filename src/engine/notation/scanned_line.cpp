#include "engine/notation/scanned_line.hpp"

#include <array>

namespace minesweeper {
namespace {

constexpr std::string_view smallLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr char32_t keycap = U'\u20E3';
constexpr char32_t screenMine = U'√';

struct Shortcode {
    std::string_view name;
    char symbol;
};

constexpr std::array<Shortcode, 13> shortcodes{{
    {":zero:", '0'},
    {":one:", '1'},
    {":two:", '2'},
    {":three:", '3'},
    {":four:", '4'},
    {":five:", '5'},
    {":six:", '6'},
    {":seven:", '7'},
    {":eight:", '8'},
    {":bomb:", '*'},
    {":boom:", '*'},
    {":collision:", '*'},
    {":triangular_flag_on_post:", 'F'},
}};

/// Takes a name between colons off the front of `text`. Empty if there is none.
std::string_view tryReadShortcode(std::string_view& text) {
    std::string_view rest = text;
    if (!skipPrefix(":", rest)) return {};
    const std::string_view name = readWhile("abcdefghijklmnopqrstuvwxyz0123456789_", rest);
    if (!hasAnyOf(smallLetters, name) || !skipPrefix(":", rest)) return {};
    const std::string_view shortcode = text.substr(0, name.size() + 2);
    text = rest;
    return shortcode;
}

std::optional<char> symbolOfShortcode(std::string_view name) {
    const auto found = std::ranges::find(shortcodes, name, &Shortcode::name);
    if (found == shortcodes.end()) return std::nullopt;
    return found->symbol;
}

std::optional<char> symbolOfCharacter(char32_t character, Diagram::Source source) {
    if (source == Diagram::Source::MineFile) {
        if (character == U'?' || character == U'm') return 'M';
        if (character == U'o') return 'O';
    }
    if (character >= U'0' && character <= U'8') return static_cast<char>(character);
    if (character >= U'①' && character <= U'⑧') return static_cast<char>('1' + (character - U'①'));
    switch (character) {
        case U'*':
        case screenMine:
        case U'💣':
        case U'💥': return '*';
        case U'?':
        case U'#':
        case U'x':
        case U'h':
        case U'.':
        case U'-':
        case U'_': return static_cast<char>(character);
        case U'□': return '?';
        case U'■': return '0';
        case U'f':
        case U'!':
        case U'⚑':
        case U'🚩': return 'F';
        default: return std::nullopt;
    }
}

/// Of the alphabets and of Chinese, Japanese and Korean. Symbols and emoji lie between and above these.
bool isLetterOfAnyScript(char32_t character) {
    return (character >= U'a' && character <= U'z') || (character >= 0xC0 && character < 0x2000) ||
           (character >= 0x3040 && character < 0xD800);
}

/// Such as **Minesweeper 9x9**, whose stars are no mines.
bool startsWithEmphasis(const ScannedLine& line) {
    std::string_view rest = line.text;
    const std::string_view marks = readWhile("*_", rest);
    const bool isBeforeWord = line.hasWords && line.cellsBeforeInvalid <= marks.size() + 1 && !rest.starts_with(' ');
    return !marks.empty() && isBeforeWord && rest.find(marks) != std::string_view::npos;
}

}  // namespace

StrippedLine stripMarkup(std::string_view line) {
    const std::string plain = normaliseInput(line);
    std::string_view rest = plain;
    (void)readWhile("> ", rest);

    StrippedLine stripped{.startsWithFence = rest.starts_with("```") || rest.starts_with("~~~")};
    if (stripped.startsWithFence) {
        (void)readWhile("`~ ", rest);
        const bool namesALanguage = hasOnly(smallLetters, rest) && !hasOnly("xhf", rest);
        if (namesALanguage) return stripped;
    }
    stripped.endsWithFence = rest.ends_with("```");
    while (!rest.empty()) {
        if (skipPrefix("||", rest) || skipPrefix("`", rest)) continue;
        if (rest.size() > 1 && rest[0] == '\\' && hasOnly("*#_-.!", rest.substr(1, 1))) rest.remove_prefix(1);
        stripped.text += rest.front();
        rest.remove_prefix(1);
    }
    stripped.text = std::string(trimmed(stripped.text));
    return stripped;
}

ScannedLine scanLine(int number, std::string_view text, Diagram::Source source) {
    ScannedLine line{.number = number, .text = std::string(text)};
    const auto add = [&](std::optional<char> symbol, std::string_view written) {
        ++line.length;
        if (symbol) line.cells += *symbol;
        if (!symbol && line.isRow()) line.firstInvalid = written;
        if (line.isRow()) ++line.cellsBeforeInvalid;
        line.endsInCell = symbol.has_value();
    };
    char32_t lastLetter = 0;
    while (!text.empty()) {
        if (const std::string_view shortcode = tryReadShortcode(text); !shortcode.empty()) {
            add(symbolOfShortcode(shortcode), shortcode);
            continue;
        }
        const std::string_view before = text;
        const char32_t character = tryReadCodePoint(text).value_or(replacementCharacter);
        if (character == U' ' || character == keycap) continue;
        const std::optional<char> symbol = symbolOfCharacter(character, source);
        add(symbol, before.substr(0, before.size() - text.size()));
        if (character == screenMine) line.hasScreenMine = true;
        if (!symbol && isLetterOfAnyScript(character)) {
            if (lastLetter != 0 && lastLetter != character) line.hasWords = true;
            lastLetter = character;
        }
    }
    return line;
}

std::vector<bool> spoilersIn(std::string_view lineWithMarkup, std::size_t width) {
    constexpr std::string_view bars = "||";
    const std::size_t firstBars = lineWithMarkup.find(bars);
    if (firstBars == std::string_view::npos) return {};
    // Bars that stand alone open or close a spoiler over several rows.
    std::vector<bool> spoilers(width, true);
    if (firstBars == lineWithMarkup.rfind(bars)) return spoilers;
    for (bool isInside = false; !lineWithMarkup.empty(); isInside = !isInside) {
        const std::string_view part = lineWithMarkup.substr(0, lineWithMarkup.find(bars));
        const std::size_t cells = scanLine(0, normaliseInput(part), Diagram::Source::Typed).cells.size();
        spoilers.insert(spoilers.end(), cells, isInside);
        lineWithMarkup.remove_prefix(part.size());
        skipPrefix(bars, lineWithMarkup);
    }
    return {spoilers.end() - static_cast<std::ptrdiff_t>(width),
            spoilers.end()};  // The row comes last, after any label.
}

bool isMostlyCells(const ScannedLine& line) {
    // The # that may start a comment does not count.
    const std::string_view cells = std::string_view(line.cells).substr(line.text.starts_with('#') ? 1 : 0);
    return !line.hasWords && hasAnyOf("*.?#", cells) && 2 * line.cells.size() >= line.length;
}

bool mayBeRowOf(std::size_t width, const ScannedLine& line) {
    if (line.length == width) return !line.hasWords || 2 * line.cells.size() >= line.length;
    if (startsWithEmphasis(line)) return false;
    if (line.text.starts_with("# ")) return isMostlyCells(line) || line.cellsBeforeInvalid == width;
    const bool hasRemarkAfterRow = line.cellsBeforeInvalid >= width;
    const bool hasWordsInsideRow = line.cellsBeforeInvalid > 0 && !hasOnly(smallLetters, line.text.substr(0, 1)) &&
                                   line.endsInCell && line.cells.size() + 1 >= width;
    return isMostlyCells(line) || hasRemarkAfterRow || (hasWordsInsideRow && !line.text.starts_with('#'));
}

bool endsInRowOf(std::size_t width, const ScannedLine& line) {
    if (line.isRow() || !line.endsInCell || line.text.starts_with('#')) return false;
    std::vector<std::string_view> words = split(line.text, " ");
    if (words.size() > 1 && words.front() == words.back()) return false;  // A flourish, as in *** Board ***.
    const auto scan = [](std::string_view word) { return scanLine(0, word, Diagram::Source::Typed); };
    std::string cells;
    for (; cells.size() < width && !words.empty() && scan(words.back()).isRow(); words.pop_back())
        cells += scan(words.back()).cells;
    const std::size_t colon = words.empty() ? std::string_view::npos : words.back().find(':');
    if (colon != std::string_view::npos) {
        const ScannedLine afterName = scan(words.back().substr(colon + 1));
        if (afterName.isRow()) cells += afterName.cells;
    }
    // A title may end in a number, such as a year.
    return cells.size() == width && (colon != std::string_view::npos || !hasOnly(decimalDigits, cells));
}

std::vector<int> bareNumbersIn(const ScannedLine& line) {
    constexpr std::size_t mostNumbers = 2;
    constexpr std::size_t mostDigits = 6;
    std::vector<int> numbers;
    std::string_view rest = line.text;
    while (!rest.empty()) {
        const std::string_view digits = readWhile(decimalDigits, rest);
        if (digits.empty() || digits.size() > mostDigits || numbers.size() == mostNumbers) return {};
        numbers.push_back(static_cast<int>(parseWholeNumber(digits).value_or(0)));
        (void)readWhile(" ", rest);
    }
    return numbers;
}

}  // namespace minesweeper
