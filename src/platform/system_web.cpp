#include "platform/system.hpp"
#include "platform/web_page.hpp"

namespace minesweeper::platform {

std::vector<std::string> programArguments(int /*argc*/, char** /*argv*/) {
    return emscripten::vecFromJSArray<std::string>(pageService("address").call<emscripten::val>("flags"));
}

std::optional<std::string> environmentVariable(const char* /*name*/) { return std::nullopt; }

std::filesystem::path defaultDataFolder() { return pageService("storage")["folder"].as<std::string>(); }

void ignoreFileSizeSignal() {}

bool canStartThreads() { return false; }

bool writeDirectly(Stream /*stream*/, std::string_view text) {
    pageService("screen").call<void>("showText", std::string(text));
    return true;
}

bool isTerminal(Stream /*stream*/) { return false; }

}  // namespace minesweeper::platform
