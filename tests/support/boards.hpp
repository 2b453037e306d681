#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "engine/notation/reader.hpp"
#include "support/namespaces.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

using Rows = std::vector<std::string>;

/// `*` and `F` are mines; anything else is safe.
Layout layoutFrom(const Rows& rows);
/// A position in text notation, header included.
Position positionFrom(std::string_view text);
/// A game as drawn: `?` covered, `*` covered mine, `F` flagged mine, `f` wrong flag, a digit open.
Game gameFrom(const Rows& rows);
Rows rowsOf(const Position& position);

std::string inEnglish(const Message& message);

/// Why `work` refuses, in English; empty if it does not.
std::string refusalOf(const auto& work) {
    try {
        (void)work();
    } catch (const UserError& error) {
        return inEnglish(error.reason());
    }
    return {};
}

inline void PrintTo(Cell cell, std::ostream* out) { *out << cell.column << ',' << cell.row; }
inline void PrintTo(const Position& position, std::ostream* out) { *out << '\n' << toText(position); }
inline void PrintTo(const Layout& layout, std::ostream* out) { *out << '\n' << toText(Board{layout, {}}); }

}  // namespace minesweeper
