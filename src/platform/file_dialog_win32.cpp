#include <windows.h>

#include <commdlg.h>
#include <shlobj.h>

#include <array>
#include <memory>

#include "platform/file_dialog.hpp"
#include "platform/scoped_com.hpp"
#include "platform/system.hpp"
#include "platform/win32.hpp"

namespace minesweeper::platform {
namespace {

thread_local const std::stop_token* dialogStop = nullptr;

BOOL CALLBACK askToClose(HWND window, LPARAM /*unused*/) {
    if (IsWindowVisible(window)) PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

/// Runs in the dialog's own loop, so it also finds a dialog that opened after the stop was asked for.
void CALLBACK closeIfStopped(HWND /*window*/, UINT /*message*/, UINT_PTR /*timer*/, DWORD /*time*/) {
    if (dialogStop->stop_requested()) EnumThreadWindows(GetCurrentThreadId(), askToClose, 0);
}

/// Pairs of a label and its patterns, each ended by a zero.
std::wstring filterOf(const FileDialogRequest& request) {
    std::string patterns;
    for (const std::string& extension : request.extensions)
        patterns.append(patterns.empty() ? "*" : ";*").append(extension);
    std::wstring filter;
    for (const std::string& part : {request.kindLabel, patterns, request.allLabel, std::string("*.*")}) {
        filter.append(toWide(part)).push_back(L'\0');
    }
    return filter;
}

FileDialogResult showFolderDialog(const FileDialogRequest& request) {
    const std::wstring title = toWide(request.title);
    BROWSEINFOW dialog{};
    dialog.lpszTitle = title.c_str();
    dialog.ulFlags = BIF_RETURNONLYFSDIRS | BIF_USENEWUI | BIF_NONEWFOLDERBUTTON;
    const std::unique_ptr<ITEMIDLIST, decltype(&CoTaskMemFree)> picked(SHBrowseForFolderW(&dialog), CoTaskMemFree);
    if (!picked) return {FileDialogResult::Outcome::Cancelled};
    std::array<wchar_t, MAX_PATH> folder{};
    if (!SHGetPathFromIDListW(picked.get(), folder.data())) return {};
    return {FileDialogResult::Outcome::Picked, folder.data()};
}

FileDialogResult showOpenOrSaveDialog(const FileDialogRequest& request) {
    const bool saves = request.purpose == FileDialogRequest::Purpose::Save;
    const std::wstring title = toWide(request.title);
    const std::wstring filter = filterOf(request);
    const std::wstring extension = toWide(request.extensions.front().substr(1));
    std::wstring file = toWide(request.name);
    file.resize(32'768);

    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof dialog;
    dialog.lpstrTitle = title.c_str();
    dialog.lpstrFilter = filter.c_str();
    dialog.lpstrInitialDir = request.folder.c_str();
    dialog.lpstrFile = file.data();
    dialog.nMaxFile = static_cast<DWORD>(file.size());
    dialog.lpstrDefExt = saves ? extension.c_str() : nullptr;
    dialog.Flags =
        OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST | (saves ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);

    const BOOL isPicked = saves ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog);
    if (isPicked) return {FileDialogResult::Outcome::Picked, file.c_str()};
    return {CommDlgExtendedError() == 0 ? FileDialogResult::Outcome::Cancelled : FileDialogResult::Outcome::Failed};
}

}  // namespace

bool hasFileDialog() { return true; }

// It has no owner: closing an owned dialog waits for the owner's thread, which may be waiting for this one.
FileDialogResult showFileDialog(const FileDialogRequest& request, const std::stop_token& stop) {
    const ScopedCom com;
    dialogStop = &stop;
    const UINT_PTR timer = SetTimer(nullptr, 0, 100, closeIfStopped);
    FileDialogResult answer = request.purpose == FileDialogRequest::Purpose::Folder ? showFolderDialog(request)
                                                                                    : showOpenOrSaveDialog(request);
    KillTimer(nullptr, timer);
    return answer;
}

std::vector<std::filesystem::path> startingFolders() {
    std::vector<std::filesystem::path> folders;
    if (const std::optional<std::string> home = environmentVariable("USERPROFILE")) folders.push_back(toPath(*home));
    const DWORD drives = GetLogicalDrives();
    for (int drive = 0; drive < 26; ++drive) {
        if ((drives >> drive & 1) != 0) folders.emplace_back(std::string(1, static_cast<char>('A' + drive)) + ":\\");
    }
    return folders;
}

}  // namespace minesweeper::platform
