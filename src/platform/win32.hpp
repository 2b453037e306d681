#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace minesweeper::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Takes ownership of a handle. Both of Win32's failure values, null and INVALID_HANDLE_VALUE, become null.
[[nodiscard]] inline OwnedHandle ownHandle(HANDLE handle) {
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Converts to UTF-16. Returns an empty string if the bytes are not valid in that code page.
[[nodiscard]] std::wstring toWide(std::string_view bytes, UINT codePage = CP_UTF8);
/// Converts UTF-16 to UTF-8.
[[nodiscard]] std::string fromWide(std::wstring_view text);

}  // namespace minesweeper::platform
