#include "wording/contradiction_text.hpp"

#include "wording/proof_text.hpp"

namespace minesweeper {
namespace {

Message numberTooBigSentence(Cell cell, const Message& marked, const Position& position) {
    const int number = position.clueAt(cell).value();
    const auto covered =
        std::ranges::count_if(position.grid().neighboursOf(cell), [&](Cell near) { return position.isCovered(near); });
    if (covered == 0) return say("contradiction.no_room"_text, marked, number);
    return say("contradiction.too_big"_text, marked, number, say("hint.covered_cells"_text, covered));
}

Message totalSentence(const Contradiction& contradiction, const Message& marked, int total) {
    const auto mines = [](int count) { return say("hint.mines"_text, count); };
    if (!contradiction.nearestTotal) return say("contradiction.total"_text, marked, mines(total));
    const int nearest = *contradiction.nearestTotal;
    if (contradiction.numbers.empty()) {
        return say("contradiction.total_above_cells"_text, mines(total), say("hint.covered_cells"_text, nearest));
    }
    const TextKey key = nearest > total ? "contradiction.total_too_low"_text : "contradiction.total_too_high"_text;
    return say(key, marked, mines(nearest), total);
}

}  // namespace

HintStep contradictionStep(const Contradiction& contradiction, const Position& position, MarkStyle style) {
    HintStep step{"contradiction.title"_text};
    addHighlights(step, HighlightKind::Proof, contradiction.numbers);
    const Message marked = markedCells(HighlightKind::Proof, contradiction.numbers, style);
    switch (contradiction.kind) {
        case Contradiction::Kind::NumberTooBig:
            step.text = numberTooBigSentence(contradiction.numbers.front(), marked, position);
            break;
        case Contradiction::Kind::Numbers: step.text = say("contradiction.numbers"_text, marked); break;
        case Contradiction::Kind::Total: step.text = totalSentence(contradiction, marked, position.mineCount()); break;
    }
    return step;
}

}  // namespace minesweeper
