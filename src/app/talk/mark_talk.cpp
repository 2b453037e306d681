#include "app/talk/mark_talk.hpp"

#include <map>

#include "wording/lists.hpp"

namespace minesweeper::app {
namespace {

TextKey sentenceForMark(wording::HighlightKind kind) {
    using enum wording::HighlightKind;
    switch (kind) {
        case Proof: return "mirror.outlined"_text;
        case Shared: return "mirror.dashed"_text;
        case Mine: return "mirror.mines"_text;
        case Safe: return "mirror.ticked"_text;
        case SupposedMine: return "mirror.supposed_mine"_text;
        case SupposedSafe: return "mirror.supposed_safe"_text;
        case Broken: return "mirror.broken"_text;
        default: return "mirror.marked"_text;
    }
}

}  // namespace

std::vector<Message> markSentences(std::span<const wording::Highlight> marks) {
    std::vector<Message> sentences;
    std::map<wording::HighlightKind, std::vector<Cell>> unlettered;
    for (const wording::Highlight& mark : marks) {
        if (mark.letter == 0) {
            unlettered[mark.kind].push_back(mark.cell);
        } else {
            sentences.push_back(
                makeMessage("mirror.lettered"_text, std::string(1, mark.letter), wording::coordinatesOf(mark.cell)));
        }
    }
    for (const auto& [kind, cells] : unlettered)
        sentences.push_back(makeMessage(sentenceForMark(kind), wording::coordinateList(cells)));
    return sentences;
}

std::optional<Message> markSentence(const view::BoardView& board, Cell cell) {
    const std::optional<wording::Highlight> mark = board.markAt(cell);
    if (!mark) return std::nullopt;
    if (mark->letter != 0) return makeMessage("mirror.letter"_text, std::string(1, mark->letter));
    return makeMessage(sentenceForMark(mark->kind), "mirror.here"_text);
}

}  // namespace minesweeper::app
