#pragma once

#include <optional>

#include "play/settings.hpp"
#include "window/screens/scene.hpp"

namespace minesweeper {

/// Sends keys and text to the field that has the focus, and has the input method on only while a text field does.
class Typing {
public:
    /// Returns whether the field took the key. If so, a frame must be laid out before the next event.
    [[nodiscard]] static bool offer(const SDL_KeyboardEvent& event, const Page& page, const KeyMap& keys,
                                    Fields& fields);
    /// After a tap the keyboard comes up only for the field that was tapped, also if that is for a number.
    void noteTap(SDL_Point pixel);
    void noteKey(const SDL_KeyboardEvent& event);
    /// Whether typed text is for the field that has the focus. Digits otherwise come as keys.
    [[nodiscard]] bool takesText(const Page& page) const;
    /// After each frame.
    void follow(const View& view, const Display& display, Scene& scene);
    /// On Windows, SDL can detach the input method only from a window that has the focus.
    void onFocusGained() const;

private:
    [[nodiscard]] std::optional<Box> fieldToTypeIn(const View& view, const Scene& scene) const;

    std::optional<Box> field_;  ///< The one that text entry is on for.
    std::optional<SDL_Point> tap_;
    bool isTapNew_ = false;
};

[[nodiscard]] inline bool hasFocusInField(const Page& page) {
    return page.focused<TextField>() != nullptr || page.focused<NumberField>() != nullptr;
}

}  // namespace minesweeper
