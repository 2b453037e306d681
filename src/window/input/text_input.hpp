#pragma once

#include <optional>

#include "view/key_map.hpp"
#include "view/view.hpp"
#include "window/system/rect.hpp"

namespace minesweeper::window {

class Display;
class FieldWidgets;
class Scene;

/// Sends keys and text to the field that has the focus, and keeps the input method on only while a text field has it.
class TextInput {
public:
    /// Offers a key to the focused field, and returns whether it took it. If so, lay out a frame before the next event.
    [[nodiscard]] static bool offer(const SDL_KeyboardEvent& event, const view::Page& page, const view::KeyMap& keys,
                                    FieldWidgets& fields);
    /// Records a tap. The on-screen keyboard then comes up only for the field that was tapped, even a number field.
    void noteTap(SDL_Point pixel);
    void noteKey(const SDL_KeyboardEvent& event);
    /// Whether typed text is for the field that has the focus. Digits otherwise come as keys.
    [[nodiscard]] bool takesText(const view::Page& page) const;
    /// Turns the input method on or off to match the focus. Call it after each frame.
    void follow(const view::View& view, const Display& display, Scene& scene);
    /// Turns the input method off again if no field needs it. On Windows, SDL can do that only while the window has the
    /// focus.
    void onFocusGained() const;

private:
    [[nodiscard]] std::optional<Rect> fieldToTypeIn(const view::View& view, const Scene& scene) const;

    std::optional<Rect> field_;  ///< The field for which the input method is on.
    std::optional<SDL_Point> tap_;
    bool isTapNew_ = false;
};

[[nodiscard]] bool hasFocusInField(const view::Page& page);

}  // namespace minesweeper::window
