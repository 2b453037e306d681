#include "window/system/clipboard.hpp"
#include "window/system/sdl.hpp"
#include "window/system/x11_clipboard.hpp"

namespace minesweeper::window {

std::optional<std::string> clipboardText() {
    // SDL must not ask first: it would leave the holder in the middle of a transfer, and some then answer no one else.
    if (SDL_GetCurrentVideoDriver() == std::string_view("x11")) {
        X11Paste paste = readX11Clipboard();
        if (paste.outcome == X11Paste::Outcome::Read) return std::move(paste.text);
        if (paste.outcome == X11Paste::Outcome::NoAnswer) throwUserError("error.clipboard_silent"_text);
    }
    const SdlPtr<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void setClipboardText(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace minesweeper::window
