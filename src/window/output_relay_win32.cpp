#include <windows.h>

#include "platform/win32.hpp"
#include "window/output_relay.hpp"

namespace minesweeper::window {
namespace {

/// Far more than the help or any message, so that writing never waits for the reader.
constexpr DWORD pipeSize = 1 << 20;

std::string waitingIn(HANDLE pipe) {
    DWORD size = 0;
    if (!PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr) || size == 0) return {};
    std::string text(size, '\0');
    ReadFile(pipe, text.data(), size, &size, nullptr);
    text.resize(size);
    return text;
}

bool writeToParentConsole(const std::wstring& text) {
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) return false;
    const platform::OwnedHandle console = platform::ownHandle(
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr));
    DWORD written = 0;
    return console && WriteConsoleW(console.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

}  // namespace

// Attaching at the start would be simpler, but then closing that console would end the game.
int withOutputRelayed(const std::function<int()>& program) {
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    if (!CreatePipe(&readEnd, &writeEnd, nullptr, pipeSize)) return program();
    const platform::OwnedHandle reader(readEnd);
    const platform::OwnedHandle writer(writeEnd);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN) SetStdHandle(stream, writer.get());
    }

    const int status = program();
    const std::wstring text = platform::toWide(waitingIn(reader.get()));
    if (!text.empty() && !writeToParentConsole(text))
        MessageBoxW(nullptr, text.c_str(), L"Minesweeper", status == 0 ? MB_ICONINFORMATION : MB_ICONERROR);
    return status;
}

}  // namespace minesweeper::window
