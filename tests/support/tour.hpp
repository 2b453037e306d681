#pragma once

#include <functional>
#include <string_view>

#include "app/app.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// Takes a fresh app through every screen, at the sizes that are hardest to fit. `show` gets each, by name, after
/// `wait` has let that much time pass for the app.
void tourEveryScreen(App& app, const std::function<void(std::chrono::milliseconds)>& wait,
                     const std::function<void(std::string_view)>& show);
/// The same for the lessons alone.
void tourEveryLesson(App& app, const std::function<void(std::chrono::milliseconds)>& wait,
                     const std::function<void(std::string_view)>& show);

}  // namespace minesweeper
