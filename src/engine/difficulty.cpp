#include "engine/difficulty.hpp"

#include <fmt/format.h>

namespace minesweeper {

TextKey labelOf(Difficulty difficulty) {
    for (const Named<Difficulty>& preset : presets) {
        if (preset.value == difficulty) return preset.label;
    }
    return "difficulty.custom"_text;
}

int parseInRange(std::string_view text, TextKey what, int lowest, int highest) {
    const std::optional<std::uint64_t> number = parseWholeNumber(normaliseInput(text));
    if (!number || std::cmp_less(*number, lowest) || std::cmp_greater(*number, highest)) {
        throwUserError("error.out_of_range"_text, what, lowest, highest, excerpt(trimmed(text)));
    }
    return static_cast<int>(*number);
}

Difficulty checkedDifficulty(int width, int height, int mines) {
    return parseDifficulty(std::to_string(width), std::to_string(height), std::to_string(mines));
}

Difficulty parseDifficulty(std::string_view width, std::string_view height, std::string_view mines) {
    const Grid grid{parseInRange(width, "quantity.width"_text, 1, maxBoardSide),
                    parseInRange(height, "quantity.height"_text, 1, maxBoardSide)};
    if (grid.cellCount() == 1) throwUserError("error.one_cell"_text);
    return {grid, parseInRange(mines, "quantity.mines"_text, 1, grid.cellCount() - 1)};
}

Difficulty parseDifficulty(std::string_view text) {
    const std::string plain = normaliseInput(text);
    if (const std::optional<Difficulty> preset = valueNamed(presets, plain)) return *preset;

    const std::size_t times = plain.find('x');
    const std::size_t slash = plain.find('/', times);
    if (slash == std::string::npos)
        throwUserError("error.unknown_difficulty"_text, excerpt(text), listOfNames(presets));
    return parseDifficulty(plain.substr(0, times), plain.substr(times + 1, slash - times - 1), plain.substr(slash + 1));
}

Cell parseCell(std::string_view text, Grid grid) {
    const std::string plain = normaliseInput(text);
    const std::size_t comma = plain.find(',');
    if (comma == std::string::npos) throwUserError("error.not_a_cell"_text, excerpt(trimmed(text)));
    return {parseInRange(plain.substr(0, comma), "quantity.column"_text, 0, grid.width - 1),
            parseInRange(plain.substr(comma + 1), "quantity.row"_text, 0, grid.height - 1)};
}

std::string toText(Difficulty difficulty) {
    return fmt::format("{}x{}/{}", difficulty.grid.width, difficulty.grid.height, difficulty.mines);
}

}  // namespace minesweeper
