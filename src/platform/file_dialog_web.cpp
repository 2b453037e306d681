#include "platform/file_dialog.hpp"
#include "platform/web_page.hpp"

namespace minesweeper {

bool hasFileDialog() { return true; }

// A page cannot wait for a dialog. What is picked arrives later as if it had been dropped, and a download needs no
// place.
FileAnswer askForFile(const FileQuestion& question, const std::stop_token& /*stop*/) {
    if (question.purpose == FileQuestion::Purpose::Save) return {FileAnswer::Outcome::Picked, question.name};
    pageService("files").call<void>("pick", question.purpose == FileQuestion::Purpose::Folder);
    return {FileAnswer::Outcome::Cancelled};
}

std::vector<std::filesystem::path> startingFolders() { return {}; }

}  // namespace minesweeper
