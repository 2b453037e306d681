#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/input/key.hpp"
#include "platform/system.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

enum class FrontEnd { Window, Console };

/// What the app needs from the program around it.
struct Host {
    FrontEnd frontEnd = FrontEnd::Console;
    /// Makes the loop call `App::advance`. Called from any thread.
    std::function<void()> wake = [] {};
    /// What is printed on a key, where that differs from a US keyboard.
    std::function<std::optional<std::string>(Key)> labelOf = [](Key) { return std::nullopt; };
    std::function<bool()> canShowChinese = [] { return true; };
    std::function<bool()> hasSound = [] { return true; };
    /// The clipboard.
    std::function<void(const std::string&)> copy = [](const std::string&) {};
    std::function<std::string()> paste = [] { return std::string(); };
    std::function<Date()> date = [] { return std::chrono::floor<Date::duration>(std::chrono::system_clock::now()); };
    std::function<Seed()> seed = freshSeed;
};

}  // namespace minesweeper
