#include "app/library/files_screen.hpp"

namespace minesweeper {

FilesScreen::FilesScreen(Stage& stage, std::string& lastFolder, std::filesystem::path exports)
    : Screen(stage), lastFolder_(&lastFolder), exports_(std::move(exports)) {
    std::error_code error;
    const std::filesystem::path last = toPath(*lastFolder_);
    enter(std::filesystem::is_directory(last, error) ? last : std::filesystem::current_path(error));
}

void FilesScreen::enter(const std::filesystem::path& folder) {
    std::error_code error;
    folder_ = std::filesystem::absolute(folder, error).lexically_normal();
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    listed_.clear();
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code unknownKind;
        const std::string name = toText(entry->path().filename());
        const bool isFile = entry->is_regular_file(unknownKind) && isReadable(entry->path());
        if (!name.starts_with('.') && (isFile || entry->is_directory(unknownKind))) listed_.push_back({isFile, name});
    }
    isUnreadable_ = static_cast<bool>(error);
    std::ranges::sort(listed_, {}, [](const Listed& each) { return std::tie(each.isFile, each.name); });
    if (folder_.has_relative_path()) listed_.insert(listed_.begin(), {false, ".."});
    pager_.reset(static_cast<int>(listed_.size()));
    focus().reset();
}

std::optional<Page> FilesScreen::page() {
    const Item place = isUnreadable_ ? text(tr("files.unreadable"_text), Tone::Bad)
                                     : entry({{printable(toText(folder_))}}, Tone::Quiet);
    Page page{.title = tr("files.title"_text), .width = Page::Width::Wide, .rows = {{place}}};
    std::vector<Item> entries;
    for (int index = pager_.first(); index < std::min(pager_.first() + pager_.size(), static_cast<int>(listed_.size()));
         ++index) {
        entries.push_back(entryFor(listed_[index]));
    }
    pager_.addEntries(page, std::move(entries));

    Row buttons{pager_.control(voice().words()), button(tr("files.exports"_text), [this] { enter(exports_); })};
    if (has(Ability::Clipboard)) {
        buttons.push_back(button(tr("files.copy"_text), [this] { stage().copyBoard(); }));
        buttons.push_back(button(tr("files.paste"_text), [this] { stage().go(PastedText{stage().host().paste()}); }));
    }
    buttons.push_back(backButton());
    page.rows.insert(page.rows.end(), {{}, buttons});
    return page;
}

Item FilesScreen::entryFor(const Listed& listed) {
    Item item =
        entry({{printable(listed.name) + (listed.isFile ? "" : "/")}}, listed.isFile ? Tone::Plain : Tone::Accent);
    item.on.choose = [this, listed] {
        const std::filesystem::path path = folder_ / toPath(listed.name);
        if (!listed.isFile) return enter(path);
        *lastFolder_ = toText(folder_);
        stage().go(FileAt{path});
    };
    return item;
}

}  // namespace minesweeper
