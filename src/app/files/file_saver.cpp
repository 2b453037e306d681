#include "app/files/file_saver.hpp"

#include "app/commands/documents.hpp"
#include "app/files/folder_listing.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"
#include "settings/settings.hpp"
#include "store/repair/backups.hpp"
#include "store/store.hpp"

namespace minesweeper::app {
namespace {

void writeAllData(store::Store& store, const std::filesystem::path& file) {
    withErrorLocation("error.in_file"_text, platform::toText(file), [&] {
        if (store.folder().isOwnFile(file)) throwUserError("store.in_use_here"_text);
        store.waitForWrites();
        std::optional<store::Database> database = store.folder().openToRead();
        if (!database) throwUserError("store.missing"_text);
        store::copyDatabase(*database, file);
    });
}

}  // namespace

void FileSaver::save(std::filesystem::path file, Saving saving) {
    settings_->lastFolder = platform::toText(file.parent_path());
    // Nobody was asked about replacing a file of the longer name.
    if (saving.recording ? !replay::formatOf(file) : !isDataFile(file)) {
        file += platform::toPath(saving.name).extension();
        file = unusedName(file);
    }
    const auto write = [file, store = store_, recording = std::move(saving.recording)](const std::stop_token&) {
        if (recording) {
            replay::writeDocument(file, *recording);
        } else {
            writeAllData(*store, file);
        }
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
