#include "app/files/file_saver.hpp"

#include "app/files/folder_listing.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "settings/settings.hpp"

namespace minesweeper {

void FileSaver::save(std::filesystem::path file, Saving saving) {
    settings_->lastFolder = toText(file.parent_path());
    // Nobody was asked about replacing a file of the longer name.
    if (!formatOf(file)) {
        file += toPath(saving.name).extension();
        file = unusedName(file);
    }
    const auto write = [file, recording = std::move(saving.recording)](const std::stop_token&) {
        writeDocument(file, recording);
        return toText(file);
    };
    const auto job = writing_.emplace(writing_.end());
    const auto finish = [this, job](Notice notice) {
        writing_.erase(job);
        notices_->tell(std::move(notice));
    };
    *job = jobs_->start(
        write,
        [finish](const std::string& name) {
            finish({makeMessage("save.done"_text, name), Tone::Good, 10s});
        },
        [finish](const Message& cause) {
            finish({cause, Tone::Bad, 20s});
        });
}

}  // namespace minesweeper
