#pragma once

#include <emscripten/val.h>

#include <functional>
#include <string_view>

namespace minesweeper {

// Only for the browser's back ends, the files named *_web.cpp.

/// One of the page's services, such as "files". Each is a script of that name in assets/web/page.
[[nodiscard]] emscripten::val pageService(const char* name);

/// A view for the page, which must copy it before the call returns.
[[nodiscard]] emscripten::val bytesForPage(std::string_view bytes);

/// Runs `task` once the browser has had a turn for input and drawing.
void runSoon(std::function<void()> task);

}  // namespace minesweeper
