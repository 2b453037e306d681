#include "window/input/text_input.hpp"

#include "engine/text.hpp"
#include "view/focus.hpp"
#include "window/input/keyboard.hpp"
#include "window/screens/scene.hpp"
#include "window/system/screen.hpp"

namespace minesweeper::window {

bool TextInput::offer(const SDL_KeyboardEvent& event, const view::Page& page, const view::KeyMap& keys,
                      FieldWidgets& fields) {
    if (fields.isComposing()) return true;
    const std::optional<view::KeyPress> press = keyPressOf(event);
    const bool isNumber = page.focused<view::NumberField>() != nullptr;
    if (isNumber && press && view::leavesNumberField(*press, keys.actionFor(*press))) return false;
    if (FieldWidgets::isEditingKey(event)) {
        fields.pressKey(event);
        return true;
    }
    const std::optional<char32_t> character = press ? view::characterTypedBy(*press) : std::nullopt;
    if (!character) return false;
    // Digits go by the key's place and need no input method. A text field's characters come as events of their own.
    if (isNumber) fields.type(toUtf8(*character));
    return true;
}

void TextInput::noteTap(SDL_Point pixel) {
    tap_ = pixel;
    isTapNew_ = true;
}

// A keyboard on the screen sends Backspace too.
void TextInput::noteKey(const SDL_KeyboardEvent& event) {
    if (!FieldWidgets::isEditingKey(event)) tap_.reset();
}

bool TextInput::takesText(const view::Page& page) const {
    return page.focused<view::TextField>() != nullptr || (tap_ && page.focused<view::NumberField>() != nullptr);
}

std::optional<Rect> TextInput::fieldToTypeIn(const view::View& view, const Scene& scene) const {
    if (!view.page || !view.page->focus || !takesText(*view.page)) return std::nullopt;
    const std::optional<Rect> field = scene.gui().page().rectOf(*view.page->focus);
    if (!tap_ || !scene.layout().metrics.isByTouch) return field;
    const Rect editor = scene.gui().editorRect();
    const bool staysUp = field_ && !isTapNew_;
    return staysUp || SDL_PointInRect(&*tap_, &editor) == SDL_TRUE ? field : std::nullopt;
}

void TextInput::follow(const view::View& view, const Display& display, Scene& scene) {
    if (ImGui::IsAnyMouseDown()) return;
    const std::optional<Rect> field = fieldToTypeIn(view, scene);
    // Another tap brings back a keyboard that the player has put away.
    if (field && (isTapNew_ || !field_ || SDL_RectEquals(&*field, &*field_) == SDL_FALSE)) {
        const bool isNumber = view.page->focused<view::NumberField>() != nullptr;
        startTextEntry(display.toPoints(*field), isNumber ? TextEntry::Digits : TextEntry::Words);
    } else if (!field && field_) {
        stopTextEntry();
        scene.gui().fields().setComposition("");
    }
    field_ = field;
    isTapNew_ = false;
}

void TextInput::onFocusGained() const {
    if (!field_) stopTextEntry();
}

bool hasFocusInField(const view::Page& page) {
    return page.focused<view::TextField>() != nullptr || page.focused<view::NumberField>() != nullptr;
}

}  // namespace minesweeper::window
