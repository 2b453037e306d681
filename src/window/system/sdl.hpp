#pragma once

#include <SDL.h>
#include <SDL_ttf.h>

#include <memory>

#include "engine/message.hpp"

namespace minesweeper::window {

/// Frees each kind of SDL object.
struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_RWops* stream) const { SDL_RWclose(stream); }
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
    void operator()(char* text) const { SDL_free(text); }
};

/// An owning pointer to an SDL object.
template <typename Handle>
using SdlPtr = std::unique_ptr<Handle, SdlDeleter>;

/// Takes ownership of what an SDL function has returned. Throws UserError with SDL's message if that is null.
template <typename Handle>
[[nodiscard]] SdlPtr<Handle> own(Handle* handle) {
    if (handle == nullptr) throwUserError("error.no_window"_text, std::string(SDL_GetError()));
    return SdlPtr<Handle>(handle);
}

/// Keeps SDL's video and SDL_ttf initialised for as long as it lives. Throws UserError if there is no display.
class SdlLibrary {
public:
    SdlLibrary();
    ~SdlLibrary();
    SdlLibrary(const SdlLibrary&) = delete;
    SdlLibrary& operator=(const SdlLibrary&) = delete;
};

}  // namespace minesweeper::window
