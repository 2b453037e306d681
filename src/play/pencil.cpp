#include "play/pencil.hpp"

#include <algorithm>
#include <set>

namespace minesweeper::play {

void Pencil::draw(Move move, const Position& position) {
    if (move.cell == offBoard || move.kind == MoveKind::Chord || !canOpen(position[move.cell])) return;
    const auto mark = marks_.find(move.cell);
    if (mark != marks_.end() && mark->second == CellContent::Mine) {
        marks_.erase(mark);
    } else {
        suppose(move.cell, mark == marks_.end() && !isMark(move.kind) ? CellContent::Safe : CellContent::Mine);
    }
}

std::vector<wording::Highlight> Pencil::highlights(const Position& position) const {
    using Kind = wording::HighlightKind;
    std::vector<wording::Highlight> shown;
    for (const auto& [cell, content] : marks_) {
        if (canOpen(position[cell]))
            shown.push_back({cell, content == CellContent::Mine ? Kind::SupposedMine : Kind::SupposedSafe});
    }
    for (const Cell number : brokenNumbers(position)) shown.push_back({number, Kind::Broken});
    return shown;
}

std::vector<Cell> Pencil::brokenNumbers(const Position& position) const {
    std::set<Cell> broken;
    for (const auto& [cell, content] : marks_) {
        if (!canOpen(position[cell])) continue;
        for (const Cell near : position.grid().neighboursOf(cell)) {
            const std::optional<int> number = position.clueAt(near);
            if (!number) continue;
            const int room = position.grid().neighboursOf(near).size() - countAround(near, CellContent::Safe, position);
            if (countAround(near, CellContent::Mine, position) > *number || room < *number) broken.insert(near);
        }
    }
    return {broken.begin(), broken.end()};
}

std::optional<Message> Pencil::objection(const Position& position) const {
    const std::vector<Cell> broken = brokenNumbers(position);
    if (broken.empty()) return std::nullopt;
    const int number = position.clueAt(broken.front()).value_or(0);
    const bool hasTooMany = countAround(broken.front(), CellContent::Mine, position) > number;
    return makeMessage(hasTooMany ? "pencil.too_many"_text : "pencil.too_few"_text, number);
}

int Pencil::countAround(Cell number, CellContent content, const Position& position) const {
    return static_cast<int>(std::ranges::count_if(position.grid().neighboursOf(number), [&](Cell cell) {
        if (!canOpen(position[cell])) return position.isFlagged(cell) == (content == CellContent::Mine);
        const auto mark = marks_.find(cell);
        return mark != marks_.end() && mark->second == content;
    }));
}

}  // namespace minesweeper::play
