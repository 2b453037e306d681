#include "engine/notation/zini_link.hpp"

namespace minesweeper {
namespace zini_link {
namespace {

constexpr std::string_view base32Digits = "0123456789abcdefghijklmnopqrstuv";
constexpr int cellsToADigit = 5;

/// What follows `key`, such as "b=", in the query of a link. Empty if it is not there.
std::string_view valueOf(std::string_view key, std::string_view line) {
    for (std::size_t at = line.find(key); at != std::string_view::npos; at = line.find(key, at + 1)) {
        if (at > 0 && !hasOnly("?&;#", line.substr(at - 1, 1))) continue;  // HTML writes & as &amp;.
        std::string_view rest = line.substr(at + key.size());
        return readWhile("0123456789abcdefghijklmnopqrstuvwxyz", rest);
    }
    return {};
}

Grid gridNamed(std::string_view size) {
    if (size == "1") return beginner.grid;
    if (size == "2") return intermediate.grid;
    if (size == "3") return expert.grid;
    if (size.size() % 2 != 0) throwUserError("error.not_a_link_size"_text, excerpt(size));
    return parseDifficulty(size.substr(0, size.size() / 2), size.substr(size.size() / 2), "1").grid;
}

Layout layoutOfDigits(Grid grid, std::string_view digits) {
    if (!hasOnly(base32Digits, digits)) {
        throwUserError("error.not_a_code_digit"_text, digits.substr(digits.find_first_not_of(base32Digits), 1));
    }
    const int needed = (grid.cellCount() + cellsToADigit - 1) / cellsToADigit;
    if (std::ssize(digits) != needed)
        throwUserError("error.code_length"_text, digits.size(), grid.width, grid.height, needed);
    CellMap<CellContent> contents(grid);
    for (int index = 0; index < grid.cellCount(); ++index) {
        const std::size_t bits = base32Digits.find(digits[index / cellsToADigit]);
        if ((bits & 0b10000U >> index % cellsToADigit) != 0) contents.values()[index] = CellContent::Mine;
    }
    return Layout(contents);
}

}  // namespace
}  // namespace zini_link

std::optional<Board> findZiniLink(std::string_view line) {
    const std::string_view size = zini_link::valueOf("b=", line);
    const std::string_view digits = zini_link::valueOf("m=", line);
    if (size.empty() || digits.empty() || !hasOnly(decimalDigits, size)) return std::nullopt;
    return Board{zini_link::layoutOfDigits(zini_link::gridNamed(size), digits), std::nullopt};
}

}  // namespace minesweeper
