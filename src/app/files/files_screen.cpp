#include "app/files/files_screen.hpp"

#include "app/commands/clipboard.hpp"
#include "app/commands/document_opener.hpp"
#include "app/commands/documents.hpp"
#include "app/files/file_saver.hpp"
#include "platform/file_dialog.hpp"
#include "platform/system.hpp"
#include "view/board_view.hpp"

namespace minesweeper::app {

FilesScreen::FilesScreen(const ScreenContext& context, jobs::Jobs& jobs, FileSaver& saver,
                         const std::filesystem::path& folder, std::filesystem::path exports, FileTask task)
    : Screen(context),
      jobs_(&jobs),
      saver_(&saver),
      exports_(std::move(exports)),
      drives_(platform::startingFolders()),
      task_(std::move(task)) {
    enter(folder);
}

std::optional<view::Page> FilesScreen::page() {
    const auto edit = [this](std::string text) {
        typed_ = std::move(text);
        hasTyped_ = true;
    };
    view::Item path =
        view::weighted(4, view::TextField{tr("files.path"_text), typed_, edit, [this] { acceptTyped(); }});
    view::Item list = table();
    path.takesFirstFocus = saving() != nullptr;
    list.takesFirstFocus = saving() == nullptr;
    return view::Page{.title = tr(titleOf(task_)),
                      .width = view::Page::Width::Wide,
                      .rows = {{path, places()}, {list}},
                      .foot = {buttons()}};
}

view::PickList FilesScreen::places() {
    view::PickList list{.options = {tr("files.go_to"_text), tr("files.exports"_text)}};
    for (const std::filesystem::path& drive : drives_) list.options.push_back(excerpt(platform::toText(drive)));
    list.onPick = [this](int index) {
        if (index == 1) enter(exports_);
        if (index > 1) enter(drives_[index - 2]);
    };
    return list;
}

view::Table FilesScreen::table() {
    const auto rowAt = [this](int index) {
        const FolderEntry& entry = listing_.entries[index];
        return std::vector{entry.isFolder ? view::Text{printable(entry.name) + "/", view::Tone::Accent}
                                          : view::Text{printable(entry.name)}};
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

view::Row FilesScreen::buttons() {
    const auto goAhead = [this] {
        if (saving() != nullptr || hasTyped_ || listing_.entries.empty()) {
            acceptTyped();
        } else {
            acceptSelected();
        }
    };
    view::Row row{view::fitted(view::Button{tr(saving() != nullptr ? "files.save"_text : "files.open"_text), goAhead,
                                            view::Tone::Accent}),
                  view::Space{}};
    if (std::holds_alternative<ImportingAFolder>(task_))
        row.front() = view::fitted(view::Button{
            tr("import.this_folder"_text), [this] { importFrom(typedPath(typed_, folder_)); }, view::Tone::Accent});
    if (std::holds_alternative<OpeningAFile>(task_) && has(view::Ability::Clipboard)) {
        row.push_back(
            view::fitted(view::Button{tr("files.copy"_text), [this] { clipboard().copy(navigator().shownBoard()); }}));
        row.push_back(view::fitted(view::Button{tr("files.paste"_text), [this] { documents().openClipboard(); }}));
    }
    row.push_back(view::fitted(backButton()));
    return row;
}

void FilesScreen::enter(const std::filesystem::path& folder) {
    std::error_code showsOnListing;
    folder_ = std::filesystem::absolute(folder, showsOnListing).lexically_normal();
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    typed_ = printable(
        platform::toText(saving() != nullptr ? unusedName(folder_ / platform::toPath(saving()->name)) : folder_ / ""));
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
        if (isDataFile(path)) navigator().goBack();
        documents().openPath(path);
    }
}

void FilesScreen::importFrom(const std::filesystem::path& path) {
    navigator().goBack();
    go(ImportOf{path.has_filename() ? path : path.parent_path()});
}

void FilesScreen::saveAt(const std::filesystem::path& file, const Saving& saving) {
    std::error_code showsOnWriting;
    const Message question = makeMessage("files.replace"_text, platform::toText(file.filename()));
    if (std::filesystem::exists(file, showsOnWriting) && !mode().confirm(file, question)) return;
    navigator().goBack();
    saver_->save(file, saving);
}

}  // namespace minesweeper::app
