#include "wording/contradiction_text.hpp"

#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

Message numberTooBigSentence(Cell cell, const Position& position, MarkStyle style) {
    const int number = position.clueAt(cell).value();
    const auto covered =
        std::ranges::count_if(position.grid().neighboursOf(cell), [&](Cell near) { return position.isCovered(near); });
    if (covered == 0) return messageAboutCell("contradiction.no_room"_text, cell, style, number);
    return messageAboutCell("contradiction.too_big"_text, cell, style, covered, number);
}

Message totalSentence(const coach::Contradiction& contradiction, int total, MarkStyle style) {
    const std::vector<Cell>& numbers = contradiction.numbers;
    if (!contradiction.nearestTotal) return messageAboutCells("contradiction.total"_text, numbers, style, total);
    const int nearest = *contradiction.nearestTotal;
    if (numbers.empty()) return makeMessage("contradiction.total_above_cells"_text, total, nearest);
    const TextKey key = nearest > total ? "contradiction.total_too_low"_text : "contradiction.total_too_high"_text;
    return messageAboutCells(key, numbers, style, nearest, total);
}

}  // namespace

HintStep contradictionStep(const coach::Contradiction& contradiction, const Position& position, MarkStyle style) {
    HintStep step{"contradiction.title"_text};
    addHighlights(step, HighlightKind::Proof, contradiction.numbers);
    switch (contradiction.kind) {
        case coach::Contradiction::Kind::NumberTooBig:
            step.text = numberTooBigSentence(contradiction.numbers.front(), position, style);
            break;
        case coach::Contradiction::Kind::Numbers:
            step.text = messageAboutCells("contradiction.numbers"_text, contradiction.numbers, style);
            break;
        case coach::Contradiction::Kind::Total:
            step.text = totalSentence(contradiction, position.mineCount(), style);
            break;
    }
    return step;
}

}  // namespace minesweeper::wording
