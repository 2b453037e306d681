#include <windows.h>

#include <shellapi.h>

#include "platform/system.hpp"
#include "platform/wildcards.hpp"
#include "platform/win32.hpp"

namespace minesweeper::platform {
namespace {

HANDLE handleOf(Stream stream) { return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE); }

}  // namespace

// The arguments of `main` are in the ANSI code page, which loses most characters.
std::vector<std::string> programArguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const auto release = [](wchar_t** list) { LocalFree(list); };
    const std::unique_ptr<wchar_t*[], decltype(release)> list(CommandLineToArgvW(GetCommandLineW(), &count), release);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        for (std::string& name : expandWildcards(fromWide(list[index]))) arguments.push_back(std::move(name));
    }
    return arguments;
}

std::optional<std::string> environmentVariable(const char* name) {
    const std::wstring wideName = toWide(name);
    std::wstring value(GetEnvironmentVariableW(wideName.c_str(), nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(wideName.c_str(), value.data(), static_cast<DWORD>(value.size())));
    if (value.empty()) return std::nullopt;
    return fromWide(value);
}

std::filesystem::path defaultDataFolder() {
    return toPath(environmentVariable("APPDATA").value_or(".")) / "minesweeper";
}

bool canStartThreads() { return true; }

void ignoreFileSizeSignal() {}  // Windows has none.

// A console takes wide text, whatever its code page; a file or a pipe takes the UTF-8 bytes.
bool writeDirectly(Stream stream, std::string_view text) {
    DWORD written = 0;
    if (!isTerminal(stream)) {
        return WriteFile(handleOf(stream), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) &&
               written == text.size();
    }
    const std::wstring wide = toWide(text);
    return WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
}

bool isTerminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

}  // namespace minesweeper::platform
