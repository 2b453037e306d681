#include "app/stack/screen.hpp"

#include "view/items.hpp"

namespace minesweeper {

std::string Screen::footer() const { return tr("keys.page"_text, voice().moveKeysLabel()); }

// A click outside the page closes it, and on its release, so that no part of that click reaches the board.
void Screen::onPointer(PointerInput input) {
    if (isButtonPress(input.action)) isPressedOutside_ = true;
    if (isButtonRelease(input.action) && isPressedOutside_) {
        isPressedOutside_ = false;
        onBack();
    }
}

std::function<void()> Screen::goingTo(Destination destination) const {
    return [stage = stage_, destination = std::move(destination)] { stage->go(destination); };
}

Item Screen::backButton() {
    return Button{tr("button.back"_text), [this] { onBack(); }};
}

}  // namespace minesweeper
