#pragma once

#include <emscripten/val.h>

#include <functional>
#include <string_view>

namespace minesweeper::platform {

// Only for the browser's back ends, the files named *_web.cpp.

/// Returns one of the web page's JavaScript modules, such as "files". Each is a script in assets/web/page.
[[nodiscard]] emscripten::val pageService(const char* name);

/// Wraps `bytes` as a JavaScript array without copying. JavaScript must copy what it keeps after the call.
[[nodiscard]] emscripten::val bytesForPage(std::string_view bytes);

/// Runs `task` once the browser has had a turn for input and drawing.
void runSoon(std::function<void()> task);

}  // namespace minesweeper::platform
