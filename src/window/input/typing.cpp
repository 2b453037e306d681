#include "window/input/typing.hpp"

#include "engine/text.hpp"
#include "view/focus.hpp"
#include "window/input/keyboard.hpp"

namespace minesweeper {

bool Typing::offer(const SDL_KeyboardEvent& event, const Page& page, const KeyMap& keys, Fields& fields) {
    if (fields.isComposing()) return true;
    const std::optional<KeyPress> press = keyPressOf(event);
    const bool isNumber = page.focused<NumberField>() != nullptr;
    if (isNumber && press && leavesNumberField(*press, keys.actionFor(*press))) return false;
    if (Fields::edits(event)) {
        fields.pressKey(event);
        return true;
    }
    const std::optional<char32_t> character = press ? characterTypedBy(*press) : std::nullopt;
    if (!character) return false;
    // Digits go by the key's place and need no input method. A text field's characters come as events of their own.
    if (isNumber) fields.type(toUtf8(*character));
    return true;
}

void Typing::follow(const View& view, const Display& display, Scene& scene) {
    std::optional<Box> field;
    if (view.page && view.page->focus && view.page->focused<TextField>() != nullptr) {
        field = scene.interface().page().boxOf(*view.page->focus);
    }
    if (field && (!field_ || SDL_RectEquals(&*field, &*field_) == SDL_FALSE)) {
        if (!field_) SDL_StartTextInput();
        const SDL_Rect place = display.toPoints(*field);
        SDL_SetTextInputRect(&place);
    } else if (!field && field_) {
        SDL_StopTextInput();
        scene.interface().fields().setComposition("");
    }
    field_ = field;
}

void Typing::onFocusGained() const {
    if (!field_) SDL_StopTextInput();
}

}  // namespace minesweeper
