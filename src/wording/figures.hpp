#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/difficulty.hpp"
#include "engine/message.hpp"
#include "replay/summary.hpp"

namespace minesweeper::wording {

// All these lists come from one table, in figures.cpp. A new figure is one row there, and its strings.

/// One statistic of a board or a game, ready to be shown.
struct Figure {
    TextKey label;
    TextKey about;  ///< Explains it in one line. Empty if the label says it all.
    Message value;  ///< A dash where the figure is not defined.
};

/// Lists the figures that a board has before it is played.
[[nodiscard]] std::vector<Figure> figuresOfBoard(BoardMetrics metrics, int zini);
/// Lists a game's figures in full, the major ones first.
[[nodiscard]] std::vector<Figure> figuresOfGame(Difficulty difficulty, const replay::Summary& summary, int zini);
/// Lists the few figures that stand beside the board when a game has ended.
[[nodiscard]] std::vector<Figure> figuresOfResult(Difficulty difficulty, const replay::Summary& summary);
/// Lists the still fewer that run along with a replay.
[[nodiscard]] std::vector<Figure> figuresOfViewer(const replay::Summary& summary);

/// One statistic for programs to read: a key of a JSON object, or a column of a CSV file.
struct FigureField {
    using Value = std::variant<std::int64_t, double, bool, std::string>;

    std::string_view key;
    Value value;  ///< 0 where the figure is not defined.
};

/// Lists a board's fields, in the order of their columns.
[[nodiscard]] std::vector<FigureField> fieldsOfBoard(BoardMetrics metrics, int zini);
/// Lists a game's fields, in the order of their columns. Those of its board are among them.
[[nodiscard]] std::vector<FigureField> fieldsOfGame(Difficulty difficulty, const replay::Summary& summary, int zini,
                                                    std::string_view player);

}  // namespace minesweeper::wording
