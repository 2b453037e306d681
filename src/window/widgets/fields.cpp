#include "window/widgets/fields.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "engine/message.hpp"
#include "engine/text.hpp"
#include "window/system/clipboard.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/controls.hpp"

namespace minesweeper {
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
    } catch (const Refusal&) {
        return {};
    }
}

}  // namespace

Fields::Fields() {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigInputTextCursorBlink = false;  // Blinking would keep the loop awake.
    io.ClipboardUserData = &clipboard_;
    io.SetClipboardTextFn = [](void*, const char* text) { setClipboardText(text); };
    io.GetClipboardTextFn = [](void* kept) {
        const std::string all = clipboardTextIfAny();
        std::string_view rest = all;
        std::string& line = *static_cast<std::string*>(kept);
        line = toUtf8(toCharacters(takeLineOf(rest)).substr(0, longestFieldText));
        return line.c_str();
    };
    io.SetPlatformImeDataFn = nullptr;  // SDL places the input method.
}

Outcome Fields::drawTextField(Brush& brush, const ItemSpot& spot, const TextField& field) {
    const ItemSpot line{middleBand(spot.box, brush.target(36)), spot.focus};
    Outcome outcome = edit(brush, line, field.text, field.hint);
    if (spot.focus && isComposing())
        brush.tooltipAt({line.box.x + line.box.w / 2, line.box.y + brush.px(8)}, composition_);
    return outcome;
}

Outcome Fields::drawNumberField(Brush& brush, const ItemSpot& spot, const NumberField& field) {
    Box box = middleBand(spot.box, brush.target(36));
    Box controls = cutRight(box, std::min(box.w, brush.px(176)));
    brush.text(box, field.label, Type::Body, brush.theme().text);

    Outcome outcome;
    const ButtonLook look = buttonLookOf(brush.theme(), Tone::Plain);
    ImGui::PushButtonRepeat(true);
    if (pressButton(brush, cutLeft(controls, box.h), "−", look)) outcome = Step{-1};
    if (pressButton(brush, cutRight(controls, box.h), "+", look)) outcome = Step{1};
    ImGui::PopButtonRepeat();

    Styled style;
    if (field.isWrong) style.colour(ImGuiCol_Text, brush.theme().bad);
    const Outcome edited = edit(brush, {inset(controls, brush.px(7), 0), spot.focus}, field.text, "");
    return outcome ? outcome : edited;
}

Outcome Fields::edit(Brush& brush, const ItemSpot& spot, const std::string& text, const std::string& hint) {
    const ImGuiID id = ImGui::GetID("##text");
    if (ImGui::GetActiveID() == id && (!spot.focus || text != inEditor_)) ImGui::ClearActiveID();
    const bool wasActive = ImGui::GetActiveID() == id;
    if (spot.focus && !wasActive && !ImGui::IsAnyMouseDown()) {
        // ImGui's public way to focus a field takes frames, in which keys would be lost.
        ImGui::GetCurrentContext()->NavActivateId = id;
        ImGui::GetCurrentContext()->NavActivateFlags = ImGuiActivateFlags_PreferInput;
    }

    Styled style;
    style.font(brush.font(Type::Body, text + hint));
    style.frame(spot.box.h, brush.px(12));
    style.colour(ImGuiCol_FrameBg, brush.theme().well);
    ImGui::SetCursorScreenPos(cornerOf(spot.box));
    ImGui::SetNextItemWidth(extentOf(spot.box).x);
    std::string buffer = text;
    buffer.resize(std::max(text.size(), 4 * longestFieldText) + 1);
    ImGui::InputTextWithHint("##text", hint.c_str(), buffer.data(), buffer.size());
    const bool isActive = ImGui::IsItemActive();
    const bool isClicked = ImGui::IsItemClicked();
    brush.roundOff(spot.box);
    brush.outline(spot.box, brush.theme().hover, brush.px(8), std::max(1, brush.px(1)));
    if (spot.focus) brush.focusRing(spot.box);
    if (spot.focus) editorBox_ = spot.box;

    if (!isActive) return std::nullopt;
    inEditor_ = wasActive ? buffer.substr(0, buffer.find('\0')) : text;
    if (!spot.focus || isClicked) return Choose{};
    if (inEditor_ != text) return Edit{inEditor_};
    return std::nullopt;
}

bool Fields::edits(const SDL_KeyboardEvent& event) { return editingKeyOf(event).has_value(); }

void Fields::pressKey(const SDL_KeyboardEvent& event) {
    const std::optional<ImGuiKey> key = editingKeyOf(event);
    if (!key) return;
    held_ = {*key};
    if ((event.keysym.mod & KMOD_CTRL) != 0) held_.push_back(ImGuiMod_Ctrl);
    if ((event.keysym.mod & KMOD_GUI) != 0) held_.push_back(ImGuiMod_Super);
    if ((event.keysym.mod & KMOD_SHIFT) != 0) held_.push_back(ImGuiMod_Shift);
    for (const ImGuiKey each : held_) ImGui::GetIO().AddKeyEvent(each, true);
}

void Fields::releaseKeys() {
    for (const ImGuiKey each : held_) ImGui::GetIO().AddKeyEvent(each, false);
    held_.clear();
}

void Fields::type(const std::string& text) {
    composition_.clear();
    ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
}

}  // namespace minesweeper
