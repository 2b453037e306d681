#include "engine/notation/share_code.hpp"

#include <fmt/format.h>

#include "engine/bitmap.hpp"
#include "engine/notation/sha1.hpp"

namespace minesweeper {
namespace share_code {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::string_view lettersAndDigits = "0123456789abcdefghijklmnopqrstuvwxyz";

std::size_t digitCountOf(Grid grid) { return (grid.cellCount() + 3) / 4; }

/// XORs `bytes` with the digests of `key` followed by "0", by "1", and so on.
void scramble(std::string& bytes, std::string_view key) {
    Sha1 ofKey;
    ofKey.add(key);
    std::string stream;
    for (int round = 0; stream.size() < bytes.size(); ++round) {
        Sha1 hash = ofKey;
        hash.add(std::to_string(round));
        stream += hash.digest();
    }
    for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<char>(bytes[at] ^ stream[at]);
}

/// A bitmap in the two halves that mask each other.
class Halves {
public:
    Halves(Grid grid, std::string_view bitmap)
        : first_(bitmap.substr(0, bitmap.size() / 2)),
          second_(bitmap.substr(first_.size())),
          spareBits_(8 * bitmapSize(grid) - grid.cellCount()) {
        clearSpareBits();
    }

    void scrambleFirst() { scramble(first_, second_); }
    void scrambleSecond() {
        scramble(second_, first_);
        clearSpareBits();
    }
    [[nodiscard]] std::string joined() const { return first_ + second_; }

private:
    void clearSpareBits() { second_.back() = static_cast<char>(second_.back() & 0xFF << spareBits_); }

    std::string first_;
    std::string second_;
    int spareBits_;
};

std::string masked(Grid grid, std::string_view bitmap) {
    Halves halves(grid, bitmap);
    halves.scrambleFirst();
    halves.scrambleSecond();
    return halves.joined();
}

std::string unmasked(Grid grid, std::string_view bitmap) {
    Halves halves(grid, bitmap);
    halves.scrambleSecond();
    halves.scrambleFirst();
    return halves.joined();
}

std::string bitmapOfDigits(Grid grid, std::string_view digits) {
    if (!hasOnly(hexDigits, digits)) {
        throwUserError("error.not_a_code_digit"_text, digits.substr(digits.find_first_not_of(hexDigits), 1));
    }
    if (digits.size() != digitCountOf(grid)) {
        throwUserError("error.code_length"_text, digits.size(), grid.width, grid.height, digitCountOf(grid));
    }
    std::string bitmap(bitmapSize(grid), '\0');
    for (std::size_t at = 0; at < digits.size(); ++at) {
        const std::size_t value = hexDigits.find(digits[at]) << (at % 2 == 0 ? 4 : 0);
        bitmap[at / 2] = static_cast<char>(bitmap[at / 2] | static_cast<int>(value));
    }
    return bitmap;
}

/// The parts of a code as they were written.
struct Parts {
    std::string_view width;
    std::string_view height;
    std::string_view mines;  ///< Optional.
    std::string_view start;  ///< Optional.
    bool isMasked = false;
    std::string_view digits;
};

/// Nothing if `text` does not start with a code.
std::optional<Parts> partsAtFrontOf(std::string_view text) {
    Parts parts{.width = readWhile(decimalDigits, text)};
    if (!skipPrefix("x", text)) return std::nullopt;
    parts.height = readWhile(decimalDigits, text);
    if (parts.height.empty()) return std::nullopt;
    if (skipPrefix("n", text)) parts.mines = readWhile(decimalDigits, text);
    skipPrefix("a", text);  // Says that the board may need a guess.

    const bool isSeed = !parts.mines.empty() && (text.starts_with('#') || text.starts_with("%23"));
    const bool isUndealt = text.starts_with(":r") && text.size() > 2 && hasOnly(decimalDigits, text.substr(2, 1));
    if (isSeed || isUndealt) throwUserError("error.code_not_dealt"_text);
    if (!skipPrefix(":", text)) return std::nullopt;

    parts.start = readWhile("0123456789,", text);
    parts.isMasked = skipPrefix("m", text);
    if (!parts.isMasked && !skipPrefix("u", text)) return std::nullopt;
    parts.digits = readWhile(lettersAndDigits, text);
    // Without a start, "9x9:mines" is more likely a title.
    if (parts.start.empty() && (parts.digits.empty() || !hasOnly(hexDigits, parts.digits))) return std::nullopt;
    if (parts.start.ends_with(',')) parts.start.remove_suffix(1);
    return parts;
}

/// Turns back the two signs of a code that a link has in another form.
std::string withoutEscapes(std::string_view line) {
    std::string plain;
    while (!line.empty()) {
        if (skipPrefix("%3a", line)) {
            plain += ':';
        } else if (skipPrefix("%2c", line)) {
            plain += ',';
        } else {
            plain += line.front();
            line.remove_prefix(1);
        }
    }
    return plain;
}

Board boardOf(const Parts& parts) {
    const Grid grid = parseDifficulty(parts.width, parts.height, "1").grid;
    const std::string bitmap = bitmapOfDigits(grid, parts.digits);
    Board board{layoutOfBitmap(grid, parts.isMasked ? unmasked(grid, bitmap) : bitmap), std::nullopt};
    if (!parts.mines.empty()) {
        const int promised = parseDifficulty(parts.width, parts.height, parts.mines).mines;
        if (promised != board.layout.mineCount())
            throwUserError("error.code_mines"_text, promised, board.layout.mineCount());
    }
    if (!parts.start.empty()) board.start = parseCell(parts.start, grid);
    return board;
}

}  // namespace
}  // namespace share_code

std::optional<Board> findShareCode(std::string_view line) {
    if (!hasAnyOf(":n%", line)) return std::nullopt;  // Spares the rows of a large board the search.
    const std::string unescaped = share_code::withoutEscapes(line);
    line = unescaped;
    while (hasAnyOf(decimalDigits, line)) {
        line.remove_prefix(line.find_first_of(decimalDigits));
        if (const auto parts = share_code::partsAtFrontOf(line)) return share_code::boardOf(*parts);
        (void)readWhile(decimalDigits, line);
    }
    return std::nullopt;
}

std::string toShareCode(const Board& board) {
    const Grid grid = board.layout.grid();
    std::string digits;
    for (const char byte : share_code::masked(grid, toBitmap(board.layout))) {
        digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    digits.resize(share_code::digitCountOf(grid));
    const std::string start = board.start ? fmt::format("{},{},", board.start->column, board.start->row) : "";
    return fmt::format("{}x{}:{}m{}", grid.width, grid.height, start, digits);
}

}  // namespace minesweeper
