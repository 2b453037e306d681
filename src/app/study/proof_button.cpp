#include "app/study/proof_button.hpp"

#include <utility>

namespace minesweeper::app {

view::Item proofButton(const wording::Wording& words, bool hasMoreSteps, view::Callback onChoose, bool isMain) {
    view::Button button{
        .label = words("button.proof"_text), .onChoose = std::move(onChoose), .otherLabel = words("button.go_on"_text)};
    if (hasMoreSteps) std::swap(button.label, button.otherLabel);
    if (!isMain || !button.onChoose) return button;
    button.tone = view::Tone::Accent;
    return view::focusedFirst(std::move(button));
}

}  // namespace minesweeper::app
