#include "window/input/keyboard.hpp"

#include <string_view>

namespace minesweeper::window {
namespace {

/// The keys from SDL_SCANCODE_A to SDL_SCANCODE_SLASH, as the USB standard orders them.
constexpr std::string_view mainKeys = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1B\b\t -=[]\\\\;'`,./";
/// From SDL_SCANCODE_KP_MINUS to SDL_SCANCODE_KP_0.
constexpr std::string_view keypadKeys = "-=\r1234567890";

std::optional<view::Key> keyAt(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH) return view::keyFor(mainKeys[place - SDL_SCANCODE_A]);
    if (place >= SDL_SCANCODE_KP_MINUS && place <= SDL_SCANCODE_KP_0)
        return view::keyFor(keypadKeys[place - SDL_SCANCODE_KP_MINUS]);
    if (place >= SDL_SCANCODE_F1 && place <= SDL_SCANCODE_F12) return view::functionKey(place - SDL_SCANCODE_F1 + 1);
    switch (place) {
        case SDL_SCANCODE_UP: return view::Key::Up;
        case SDL_SCANCODE_DOWN: return view::Key::Down;
        case SDL_SCANCODE_LEFT: return view::Key::Left;
        case SDL_SCANCODE_RIGHT: return view::Key::Right;
        case SDL_SCANCODE_PAGEUP: return view::Key::PageUp;
        case SDL_SCANCODE_PAGEDOWN: return view::Key::PageDown;
        case SDL_SCANCODE_HOME: return view::Key::Home;
        case SDL_SCANCODE_END: return view::Key::End;
        case SDL_SCANCODE_DELETE: return view::Key::Delete;
        case SDL_SCANCODE_INSERT: return view::Key::Insert;
        default: return std::nullopt;
    }
}

view::Modifier modifierOf(Uint16 held) {
    const auto has = [held](int keys) { return (held & keys) != 0; };
    if (has(KMOD_CTRL) && has(KMOD_GUI)) return view::Modifier::ControlCommand;
    if (has(KMOD_ALT)) return view::Modifier::Alt;
    if (has(KMOD_CTRL | KMOD_GUI)) return view::Modifier::Control;
    return has(KMOD_SHIFT) ? view::Modifier::Shift : view::Modifier::None;
}

}  // namespace

std::optional<view::KeyPress> keyPressOf(const SDL_KeyboardEvent& event) {
    // Undo, copy and paste go by their letter, as in every other program.
    const SDL_Keycode letter = event.keysym.sym;
    const bool goesByLetter = modifierOf(event.keysym.mod) == view::Modifier::Control &&
                              (letter == SDLK_z || letter == SDLK_c || letter == SDLK_v);
    const std::optional<view::Key> key =
        goesByLetter ? view::keyFor(static_cast<char>(letter)) : keyAt(event.keysym.scancode);
    if (!key) return std::nullopt;
    return view::KeyPress{*key, modifierOf(event.keysym.mod), event.repeat != 0};
}

std::optional<std::string> labelInLayout(view::Key key) {
    const std::size_t index = mainKeys.find(view::characterOf(key).value_or('\0'));
    if (index == std::string_view::npos) return std::nullopt;
    const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(SDL_SCANCODE_A + index)));
    return name.empty() ? std::nullopt : std::optional(name);
}

}  // namespace minesweeper::window
