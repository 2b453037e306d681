#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace minesweeper {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the ways in which Win32 says that it failed.
[[nodiscard]] inline OwnedHandle ownHandle(HANDLE handle) {
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Empty if the bytes are not valid in that code page.
[[nodiscard]] std::wstring toWide(std::string_view bytes, UINT codePage = CP_UTF8);
[[nodiscard]] std::string fromWide(std::wstring_view text);

}  // namespace minesweeper
