#include "app/files/file_saver.hpp"

#include "app/files/folder_listing.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

void FileSaver::save(std::filesystem::path file, Saving saving) {
    settings_->lastFolder = platform::toText(file.parent_path());
    // Nobody was asked about replacing a file of the longer name.
    if (!replay::formatOf(file)) {
        file += platform::toPath(saving.name).extension();
        file = unusedName(file);
    }
    const auto write = [file, recording = std::move(saving.recording)](const std::stop_token&) {
        replay::writeDocument(file, recording);
        return platform::toText(file);
    };
    const auto job = writing_.emplace(writing_.end());
    const auto finish = [this, job](view::Notice notice) {
        writing_.erase(job);
        notices_->tell(std::move(notice));
    };
    *job = jobs_->start(
        write,
        [finish](const std::string& name) {
            finish({makeMessage("save.done"_text, name), view::Tone::Good, 10s});
        },
        [finish](const Message& cause) {
            finish({cause, view::Tone::Bad, 20s});
        });
}

}  // namespace minesweeper::app
