#include <emscripten/bind.h>

#include <deque>
#include <utility>

#include "platform/web_page.hpp"

namespace minesweeper::platform {
namespace {

std::deque<std::function<void()>> waitingTasks;

void runOldestTask() {
    const std::function<void()> task = std::move(waitingTasks.front());
    waitingTasks.pop_front();
    task();
}

EMSCRIPTEN_BINDINGS(tasks) { emscripten::function("runOldestTask", runOldestTask); }

}  // namespace

emscripten::val pageService(const char* name) { return emscripten::val::module_property("page")[name]; }

emscripten::val bytesForPage(std::string_view bytes) {
    const auto* const start = reinterpret_cast<const unsigned char*>(bytes.data());
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), start));
}

void runSoon(std::function<void()> task) {
    waitingTasks.push_back(std::move(task));
    pageService("loop").call<void>("requestTask");
}

}  // namespace minesweeper::platform
