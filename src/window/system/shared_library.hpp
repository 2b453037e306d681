#pragma once

#include <SDL.h>

#include <memory>

namespace minesweeper::window {

/// Loads a library at run time, for one that only some systems have.
class SharedLibrary {
public:
    explicit SharedLibrary(const char* file) : handle_(SDL_LoadObject(file), SDL_UnloadObject) {}

    [[nodiscard]] bool isLoaded() const { return handle_ != nullptr; }

    /// Looks a function up. Returns null if it or the library is missing.
    template <typename Function>
    [[nodiscard]] Function* find(const char* name) const {
        return handle_ ? reinterpret_cast<Function*>(SDL_LoadFunction(handle_.get(), name)) : nullptr;
    }

private:
    std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace minesweeper::window
