#include "window/widgets/field_widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "engine/message.hpp"
#include "engine/text.hpp"
#include "window/system/clipboard.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/controls.hpp"

namespace minesweeper::window {
namespace {

std::optional<ImGuiKey> editingKeyOf(const SDL_KeyboardEvent& event) {
    switch (event.keysym.scancode) {
        case SDL_SCANCODE_LEFT: return ImGuiKey_LeftArrow;
        case SDL_SCANCODE_RIGHT: return ImGuiKey_RightArrow;
        case SDL_SCANCODE_HOME: return ImGuiKey_Home;
        case SDL_SCANCODE_END: return ImGuiKey_End;
        case SDL_SCANCODE_INSERT: return ImGuiKey_Insert;
        case SDL_SCANCODE_DELETE: return ImGuiKey_Delete;
        case SDL_SCANCODE_BACKSPACE: return ImGuiKey_Backspace;
        default: break;
    }
    // Ctrl with Alt is AltGr, which types.
    if ((event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0 || (event.keysym.mod & KMOD_ALT) != 0) return std::nullopt;
    // A layout with no Latin letters has its shortcuts in their usual places.
    const SDL_Keycode byPlace = SDLK_a + (event.keysym.scancode - SDL_SCANCODE_A);
    switch (event.keysym.sym >= SDLK_a && event.keysym.sym <= SDLK_z ? event.keysym.sym : byPlace) {
        case SDLK_a: return ImGuiKey_A;
        case SDLK_c: return ImGuiKey_C;
        case SDLK_v: return ImGuiKey_V;
        case SDLK_x: return ImGuiKey_X;
        case SDLK_y: return ImGuiKey_Y;
        case SDLK_z: return ImGuiKey_Z;
        default: return std::nullopt;
    }
}

/// Reads the clipboard without throwing, since no exception may pass through ImGui.
std::string clipboardTextIfAny() {
    try {
        return clipboardText().value_or("");
    } catch (const UserError&) {
        return {};
    }
}

}  // namespace

FieldWidgets::FieldWidgets() {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigInputTextCursorBlink = false;  // Blinking would keep the loop awake.
    io.ClipboardUserData = &clipboard_;
    io.SetClipboardTextFn = [](void*, const char* text) { setClipboardText(text); };
    io.GetClipboardTextFn = [](void* kept) {
        const std::string all = clipboardTextIfAny();
        std::string_view rest = all;
        std::string& line = *static_cast<std::string*>(kept);
        line = toUtf8(decodeUtf8(readLine(rest)).substr(0, view::longestFieldText));
        return line.c_str();
    };
    io.SetPlatformImeDataFn = nullptr;  // SDL places the input method.
}

WidgetResult FieldWidgets::drawTextField(Painter& painter, const WidgetContext& context, const view::TextField& field) {
    const WidgetContext line{centredStrip(context.rect, painter.controlPx(36)), context.focus};
    WidgetResult result = edit(painter, line, field.text, field.hint);
    if (context.focus && isComposing())
        painter.tooltipAt({line.rect.x + line.rect.w / 2, line.rect.y + painter.px(8)}, composition_);
    return result;
}

WidgetResult FieldWidgets::drawNumberField(Painter& painter, const WidgetContext& context,
                                           const view::NumberField& field) {
    Rect rect = centredStrip(context.rect, painter.controlPx(36));
    Rect controls = cutRight(rect, std::min(rect.w, painter.px(176)));
    painter.text(rect, field.label, TextStyle::Body, painter.theme().text);

    WidgetResult result;
    const ButtonStyle buttonStyle = buttonStyleOf(painter.theme(), view::Tone::Plain);
    ImGui::PushButtonRepeat(true);
    if (drawButtonIn(painter, cutLeft(controls, rect.h), "−", buttonStyle)) result = view::Step{-1};
    if (drawButtonIn(painter, cutRight(controls, rect.h), "+", buttonStyle)) result = view::Step{1};
    ImGui::PopButtonRepeat();

    ScopedStyle style;
    if (field.isWrong) style.colour(ImGuiCol_Text, painter.theme().bad);
    const WidgetResult edited = edit(painter, {inset(controls, painter.px(7), 0), context.focus}, field.text, "");
    return result ? result : edited;
}

WidgetResult FieldWidgets::edit(Painter& painter, const WidgetContext& context, const std::string& text,
                                const std::string& hint) {
    const ImGuiID id = ImGui::GetID("##text");
    if (ImGui::GetActiveID() == id && (!context.focus || text != inEditor_)) ImGui::ClearActiveID();
    const bool wasActive = ImGui::GetActiveID() == id;
    // A widget that is being clicked must stay the active one until it has seen the release.
    const bool isClicking = ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    if (context.focus && !wasActive && !isClicking) {
        // ImGui's public way to focus a field takes frames, in which keys would be lost.
        ImGui::GetCurrentContext()->NavActivateId = id;
        ImGui::GetCurrentContext()->NavActivateFlags = ImGuiActivateFlags_PreferInput;
    }

    ScopedStyle style;
    style.font(painter.font(TextStyle::Body, text + hint));
    style.frame(context.rect.h, painter.px(12));
    style.colour(ImGuiCol_FrameBg, painter.theme().well);
    ImGui::SetCursorScreenPos(cornerOf(context.rect));
    ImGui::SetNextItemWidth(imSizeOf(context.rect).x);
    std::string buffer = text;
    buffer.resize(std::max(text.size(), 4 * view::longestFieldText) + 1);
    ImGui::InputTextWithHint("##text", hint.c_str(), buffer.data(), buffer.size());
    const bool isActive = ImGui::IsItemActive();
    const bool isClicked = ImGui::IsItemClicked();
    painter.roundCorners(context.rect);
    painter.outline(context.rect, painter.theme().hover, painter.px(8), std::max(1, painter.px(1)));
    if (context.focus) painter.focusRing(context.rect);
    if (context.focus) editorRect_ = context.rect;

    if (!isActive) return std::nullopt;
    inEditor_ = wasActive ? buffer.substr(0, buffer.find('\0')) : text;
    if (!context.focus || isClicked) return view::Choose{};
    if (inEditor_ != text) return view::Edit{inEditor_};
    return std::nullopt;
}

bool FieldWidgets::isEditingKey(const SDL_KeyboardEvent& event) { return editingKeyOf(event).has_value(); }

void FieldWidgets::pressKey(const SDL_KeyboardEvent& event) {
    const std::optional<ImGuiKey> key = editingKeyOf(event);
    if (!key) return;
    held_ = {*key};
    if ((event.keysym.mod & KMOD_CTRL) != 0) held_.push_back(ImGuiMod_Ctrl);
    if ((event.keysym.mod & KMOD_GUI) != 0) held_.push_back(ImGuiMod_Super);
    if ((event.keysym.mod & KMOD_SHIFT) != 0) held_.push_back(ImGuiMod_Shift);
    for (const ImGuiKey each : held_) ImGui::GetIO().AddKeyEvent(each, true);
}

void FieldWidgets::releaseKeys() {
    for (const ImGuiKey each : held_) ImGui::GetIO().AddKeyEvent(each, false);
    held_.clear();
}

void FieldWidgets::type(const std::string& text) {
    composition_.clear();
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
}

}  // namespace minesweeper::window
