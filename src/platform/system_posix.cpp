#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "platform/system.hpp"

namespace minesweeper::platform {

std::vector<std::string> programArguments(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

std::optional<std::string> environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path defaultDataFolder() {
    const std::filesystem::path data = environmentVariable("XDG_DATA_HOME").value_or("");
    if (data.is_absolute()) return data / "minesweeper";
    return std::filesystem::path(environmentVariable("HOME").value_or(".")) / ".local/share/minesweeper";
}

bool canStartThreads() { return true; }

void ignoreFileSizeSignal() { std::signal(SIGXFSZ, SIG_IGN); }

bool writeDirectly(Stream stream, std::string_view text) {
    std::FILE* const file = stream == Stream::Output ? stdout : stderr;
    return text.empty() || (std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0);
}

bool isTerminal(Stream stream) { return isatty(stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO) == 1; }

}  // namespace minesweeper::platform
