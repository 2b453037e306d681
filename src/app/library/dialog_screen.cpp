#include "app/library/dialog_screen.hpp"

#include "play/folder_listing.hpp"
#include "app/commands/document_opener.hpp"
#include "replay/formats/files.hpp"
#include "play/file_saver.hpp"

namespace minesweeper {

DialogScreen::DialogScreen(const ScreenContext& context, Jobs& jobs, FileSaver& saver, const std::filesystem::path& folder, FileErrand errand)
    : Screen(context), saver_(&saver), errand_(std::move(errand)) {
    const auto ask = [ask = context.host.askForFile, question = questionIn(folder)](const std::stop_token& stop) {
        return ask(question, stop);
    };
    asking_ = jobs.start(ask, [this](const FileAnswer& answer) { follow(answer); });
}

FileQuestion DialogScreen::questionIn(const std::filesystem::path& folder) const {
    FileQuestion question{.title = title(),
                          .folder = folder,
                          .extensions = readableExtensions(),
                          .kindLabel = tr("files.ours"_text),
                          .allLabel = tr("files.all"_text)};
    if (saving() != nullptr) {
        const std::filesystem::path file = unusedName(folder / toPath(saving()->name));
        question.purpose = FileQuestion::Purpose::Save;
        question.name = toText(file.filename());
        question.extensions = {toText(file.extension())};
    }
    if (std::holds_alternative<ImportingAFolder>(errand_)) question.purpose = FileQuestion::Purpose::Folder;
    return question;
}

std::optional<Page> DialogScreen::page() {
    Row buttons{focusedFirst(Button{tr("files.built_in"_text), [this] { useBuiltInList(); }})};
    if (std::holds_alternative<OpeningAFile>(errand_) && has(Ability::Clipboard)) {
        const auto paste = [this] {
            navigator().goBack();
            documents().openClipboard();
        };
        buttons.emplace_back(Button{tr("files.paste"_text), paste});
    }
    buttons.emplace_back(Button{tr("button.cancel"_text), [this] { onBack(); }});
    return Page{.title = title(), .rows = {{Text{tr("files.in_dialog"_text)}}}, .foot = {buttons}};
}

void DialogScreen::follow(const FileAnswer& answer) {
    if (answer.outcome == FileAnswer::Outcome::Failed) {
        useBuiltInList();
        return;
    }
    navigator().dismiss(*this);
    if (answer.outcome == FileAnswer::Outcome::Cancelled) return;
    if (saving() != nullptr) {
        saver_->save(answer.file, *saving());
    } else {
        documents().openPath(answer.file);
    }
}

void DialogScreen::useBuiltInList() {
    navigator().dismiss(*this);
    go(FileList{errand_});
}

}  // namespace minesweeper
