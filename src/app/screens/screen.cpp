#include "app/screens/screen.hpp"

#include "app/context.hpp"
#include "app/screens/items.hpp"

namespace minesweeper {

std::string Screen::footer() const { return tr("keys.page"_text, context.moveKeysLabel()); }

// A click outside the page closes it, and on its release, so that no part of that click reaches the board.
void Screen::onPointer(PointerInput input) {
    if (isButtonPress(input.action)) isPressedOutside_ = true;
    if (isButtonRelease(input.action) && std::exchange(isPressedOutside_, false)) onBack();
}

void Screen::onBack() {
    context.opening.reset();
    context.screens.close();
}

std::string Screen::tr(const Message& message) const { return context.words()(message); }

Item Screen::backButton() {
    return button(tr("button.back"_text), [this] { onBack(); });
}

}  // namespace minesweeper
