#include "app/screen/screen.hpp"

#include "app/commands/game_starter.hpp"
#include "view/items.hpp"

namespace minesweeper::app {

std::string Screen::footer() const { return tr("keys.page"_text, translator().moveKeysLabel()); }

// A click outside the page closes it, and on its release, so that no part of that click reaches the board.
void Screen::onPointer(view::PointerInput input) {
    if (replay::isButtonPress(input.action)) isPressedOutside_ = true;
    if (replay::isButtonRelease(input.action) && isPressedOutside_) {
        isPressedOutside_ = false;
        onBack();
    }
}

void Screen::go(Destination destination) const { navigator().go(std::move(destination)); }

void Screen::tell(view::Notice notice) const { notices().tell(std::move(notice)); }

view::Callback Screen::goingTo(Destination destination) const {
    return [this, destination = std::move(destination)] { go(destination); };
}

view::Callback Screen::startingNew(Difficulty difficulty, std::optional<BbbvRange> bbbv) const {
    return [this, difficulty, bbbv] { games().startNew(difficulty, bbbv); };
}

view::Item Screen::backButton() {
    return view::Button{tr("button.back"_text), [this] { onBack(); }};
}

view::Button Screen::downloadButton() const {
    return {tr("data.download"_text),
            host().downloadData ? host().downloadData : goingTo(FilePicker{Saving{.name = "minesweeper.db"}})};
}

}  // namespace minesweeper::app
