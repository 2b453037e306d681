#pragma once

#include <optional>
#include <string>
#include <vector>

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// Draws fields as ImGui's own, and keeps the one that has the page's focus active, since ImGui edits only that one.
class Fields {
public:
    Fields();
    Fields(const Fields&) = delete;
    Fields& operator=(const Fields&) = delete;

    [[nodiscard]] Outcome drawTextField(Brush& brush, const ItemSpot& spot, const TextField& field);
    [[nodiscard]] Outcome drawNumberField(Brush& brush, const ItemSpot& spot, const NumberField& field);

    /// Whether `event` edits text: a caret key, a shortcut for the clipboard or the like.
    [[nodiscard]] static bool edits(const SDL_KeyboardEvent& event);
    /// For the next frame. After that, `releaseKeys` must be called.
    void pressKey(const SDL_KeyboardEvent& event);
    void releaseKeys();
    void type(const std::string& text);

    /// What an input method has so far, before it gives the characters.
    void setComposition(std::string text) { composition_ = std::move(text); }
    [[nodiscard]] bool isComposing() const { return !composition_.empty(); }
    /// Of the field that has the focus, without its label and buttons.
    [[nodiscard]] Box editorBox() const { return editorBox_; }

private:
    [[nodiscard]] Outcome edit(Brush& brush, const ItemSpot& spot, const std::string& text, const std::string& hint);

    Box editorBox_{};
    std::string inEditor_;  ///< While a field is active, ImGui shows its own copy, and not the page's text.
    std::string composition_;
    std::string clipboard_;
    std::vector<ImGuiKey> held_;
};

}  // namespace minesweeper
