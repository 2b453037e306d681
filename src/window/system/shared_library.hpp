#pragma once

#include <SDL.h>

#include <memory>

namespace minesweeper {

/// A library that only some systems have, and that the program is therefore not linked to.
class SharedLibrary {
public:
    explicit SharedLibrary(const char* file) : handle_(SDL_LoadObject(file), SDL_UnloadObject) {}

    [[nodiscard]] bool isLoaded() const { return handle_ != nullptr; }

    /// Null if the library or the function is missing.
    template <typename Function>
    [[nodiscard]] Function* find(const char* name) const {
        return handle_ ? reinterpret_cast<Function*>(SDL_LoadFunction(handle_.get(), name)) : nullptr;
    }

private:
    std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace minesweeper
