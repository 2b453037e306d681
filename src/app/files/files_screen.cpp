#include "app/files/files_screen.hpp"

#include "app/commands/clipboard.hpp"
#include "app/commands/document_opener.hpp"
#include "app/files/file_saver.hpp"
#include "platform/file_dialog.hpp"
#include "platform/system.hpp"

namespace minesweeper {

FilesScreen::FilesScreen(const ScreenContext& context, Jobs& jobs, FileSaver& saver,
                         const std::filesystem::path& folder, std::filesystem::path exports, FileTask task)
    : Screen(context),
      jobs_(&jobs),
      saver_(&saver),
      exports_(std::move(exports)),
      drives_(startingFolders()),
      task_(std::move(task)) {
    enter(folder);
}

std::optional<Page> FilesScreen::page() {
    const auto edit = [this](std::string text) {
        typed_ = std::move(text);
        hasTyped_ = true;
    };
    Item path = weighted(4, TextField{tr("files.path"_text), typed_, edit, [this] { acceptTyped(); }});
    Item list = table();
    path.takesFirstFocus = saving() != nullptr;
    list.takesFirstFocus = saving() == nullptr;
    return Page{.title = tr(titleOf(task_)),
                .width = Page::Width::Wide,
                .rows = {{path, places()}, {list}},
                .foot = {buttons()}};
}

PickList FilesScreen::places() {
    PickList list{.options = {tr("files.go_to"_text), tr("files.exports"_text)}};
    for (const std::filesystem::path& drive : drives_) list.options.push_back(excerpt(toText(drive)));
    list.onPick = [this](int index) {
        if (index == 1) enter(exports_);
        if (index > 1) enter(drives_[index - 2]);
    };
    return list;
}

Table FilesScreen::table() {
    const auto rowAt = [this](int index) {
        const FolderEntry& entry = listing_.entries[index];
        return std::vector{entry.isFolder ? Text{printable(entry.name) + "/", Tone::Accent}
                                          : Text{printable(entry.name)}};
    };
    const auto select = [this](int index) {
        selected_ = index;
        hasTyped_ = false;
    };
    return {.columns = {{tr(listing_.isUnreadable ? "files.unreadable"_text : "files.name"_text), 20}},
            .rowCount = static_cast<int>(listing_.entries.size()),
            .rowAt = rowAt,
            .whenEmpty = tr(reading_ ? "list.loading"_text : "files.unreadable"_text),
            .selected = selected_,
            .onSelect = select,
            .onOpen = [this] { acceptSelected(); }};
}

Row FilesScreen::buttons() {
    const auto goAhead = [this] {
        if (saving() != nullptr || hasTyped_ || listing_.entries.empty()) {
            acceptTyped();
        } else {
            acceptSelected();
        }
    };
    Row row{fitted(Button{tr(saving() != nullptr ? "files.save"_text : "files.open"_text), goAhead, Tone::Accent}),
            Space{}};
    if (std::holds_alternative<ImportingAFolder>(task_))
        row.front() = fitted(
            Button{tr("import.this_folder"_text), [this] { importFrom(typedPath(typed_, folder_)); }, Tone::Accent});
    if (std::holds_alternative<OpeningAFile>(task_) && has(Ability::Clipboard)) {
        row.push_back(fitted(Button{tr("files.copy"_text), [this] { clipboard().copy(navigator().shownBoard()); }}));
        row.push_back(fitted(Button{tr("files.paste"_text), [this] { documents().openClipboard(); }}));
    }
    row.push_back(fitted(backButton()));
    return row;
}

void FilesScreen::enter(const std::filesystem::path& folder) {
    std::error_code showsOnListing;
    folder_ = std::filesystem::absolute(folder, showsOnListing).lexically_normal();
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    typed_ = printable(toText(saving() != nullptr ? unusedName(folder_ / toPath(saving()->name)) : folder_ / ""));
    hasTyped_ = false;
    listing_ = {};
    selected_ = 0;
    reading_ = jobs_->start([folder = folder_](const std::stop_token&) { return listFolder(folder); },
                            [this](FolderListing listing) {
                                reading_.reset();
                                listing_ = std::move(listing);
                            });
}

void FilesScreen::accept(const std::filesystem::path& path) {
    std::error_code showsOnOpening;
    if (std::filesystem::is_directory(path, showsOnOpening)) {
        enter(path);
    } else if (saving() != nullptr) {
        saveAt(path, *saving());
    } else if (std::holds_alternative<ImportingAFolder>(task_)) {
        importFrom(path);
    } else {
        documents().openPath(path);
    }
}

void FilesScreen::importFrom(const std::filesystem::path& path) {
    navigator().goBack();
    go(ImportOf{path.has_filename() ? path : path.parent_path()});
}

void FilesScreen::saveAt(const std::filesystem::path& file, const Saving& saving) {
    std::error_code showsOnWriting;
    const bool hasAnswered = file == askedToReplace_ && notices().has(Topic::Question);
    if (std::filesystem::exists(file, showsOnWriting) && !hasAnswered) {
        askedToReplace_ = file;
        tell({makeMessage("files.replace"_text, toText(file.filename())), Tone::Accent, 6s, Topic::Question});
        return;
    }
    notices().withdraw(Topic::Question);
    navigator().goBack();
    saver_->save(file, saving);
}

}  // namespace minesweeper
