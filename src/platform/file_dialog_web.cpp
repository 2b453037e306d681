#include "platform/file_dialog.hpp"
#include "platform/web_page.hpp"

namespace minesweeper::platform {

bool hasFileDialog() { return true; }

// A page cannot wait for a dialog. What is picked arrives later as if it had been dropped, and a download needs no
// place.
FileDialogResult showFileDialog(const FileDialogRequest& request, const std::stop_token& /*stop*/) {
    if (request.purpose == FileDialogRequest::Purpose::Save) return {FileDialogResult::Outcome::Picked, request.name};
    pageService("files").call<void>("pick", request.purpose == FileDialogRequest::Purpose::Folder);
    return {FileDialogResult::Outcome::Cancelled};
}

std::vector<std::filesystem::path> startingFolders() { return {}; }

}  // namespace minesweeper::platform
