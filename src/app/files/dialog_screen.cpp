#include "app/files/dialog_screen.hpp"

#include "app/commands/document_opener.hpp"
#include "app/files/file_saver.hpp"
#include "app/files/folder_listing.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::app {

DialogScreen::DialogScreen(const ScreenContext& context, jobs::Jobs& jobs, FileSaver& saver,
                           const std::filesystem::path& folder, FileTask task)
    : Screen(context), saver_(&saver), task_(std::move(task)) {
    const auto ask = [ask = context.host.showFileDialog, question = questionIn(folder)](const std::stop_token& stop) {
        return ask(question, stop);
    };
    asking_ = jobs.start(ask, [this](const platform::FileDialogResult& answer) { follow(answer); });
}

platform::FileDialogRequest DialogScreen::questionIn(const std::filesystem::path& folder) const {
    platform::FileDialogRequest question{.title = title(),
                                         .folder = folder,
                                         .extensions = replay::readableExtensions(),
                                         .kindLabel = tr("files.ours"_text),
                                         .allLabel = tr("files.all"_text)};
    if (std::holds_alternative<LoadingData>(task_)) question.extensions.clear();
    question.extensions.emplace_back(".db");
    if (saving() != nullptr) {
        const std::filesystem::path file = unusedName(folder / platform::toPath(saving()->name));
        question.purpose = platform::FileDialogRequest::Purpose::Save;
        question.name = platform::toText(file.filename());
        question.extensions = {platform::toText(file.extension())};
    }
    if (std::holds_alternative<ImportingAFolder>(task_))
        question.purpose = platform::FileDialogRequest::Purpose::Folder;
    return question;
}

std::optional<view::Page> DialogScreen::page() {
    view::Row buttons{view::focusedFirst(view::Button{tr("files.built_in"_text), [this] { useBuiltInList(); }})};
    if (std::holds_alternative<OpeningAFile>(task_) && has(view::Ability::Clipboard)) {
        const auto paste = [this] {
            navigator().goBack();
            documents().openClipboard();
        };
        buttons.emplace_back(view::Button{tr("files.paste"_text), paste});
    }
    buttons.emplace_back(view::Button{tr("button.cancel"_text), [this] { onBack(); }});
    return view::Page{.title = title(), .rows = {{view::Text{tr("files.in_dialog"_text)}}}, .foot = {buttons}};
}

void DialogScreen::follow(const platform::FileDialogResult& answer) {
    if (answer.outcome == platform::FileDialogResult::Outcome::Failed) {
        useBuiltInList();
        return;
    }
    navigator().dismiss(*this);
    if (answer.outcome == platform::FileDialogResult::Outcome::Cancelled) return;
    if (saving() != nullptr) {
        saver_->save(answer.file, *saving());
    } else {
        documents().openPath(answer.file);
    }
}

void DialogScreen::useBuiltInList() {
    navigator().dismiss(*this);
    go(FileList{task_});
}

}  // namespace minesweeper::app
