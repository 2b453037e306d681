#pragma once

#include <optional>
#include <string>
#include <vector>

#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

/// Draws text and number fields, and keeps the focused one active in ImGui, which edits only its active field.
class FieldWidgets {
public:
    FieldWidgets();
    FieldWidgets(const FieldWidgets&) = delete;
    FieldWidgets& operator=(const FieldWidgets&) = delete;

    [[nodiscard]] WidgetResult drawTextField(Painter& painter, const WidgetContext& context,
                                             const view::TextField& field);
    [[nodiscard]] WidgetResult drawNumberField(Painter& painter, const WidgetContext& context,
                                               const view::NumberField& field);

    /// Whether `event` edits text: a caret key, a shortcut for the clipboard or the like.
    [[nodiscard]] static bool isEditingKey(const SDL_KeyboardEvent& event);
    /// Holds an editing key down for the next frame. Call `releaseKeys` after that frame.
    void pressKey(const SDL_KeyboardEvent& event);
    void releaseKeys();
    void type(const std::string& text);

    /// Sets the text that an input method is composing and has not yet committed.
    void setComposition(std::string text) { composition_ = std::move(text); }
    [[nodiscard]] bool isComposing() const { return !composition_.empty(); }
    /// Returns the rectangle of the focused field, without its label and buttons.
    [[nodiscard]] Rect editorRect() const { return editorRect_; }

private:
    [[nodiscard]] WidgetResult edit(Painter& painter, const WidgetContext& context, const std::string& text,
                                    const std::string& hint);

    Rect editorRect_{};
    std::string inEditor_;  ///< While a field is active, ImGui shows its own copy, and not the page's text.
    std::string composition_;
    std::string clipboard_;
    std::vector<ImGuiKey> held_;
};

}  // namespace minesweeper::window
