#include "app/library/dialog_screen.hpp"

#include "play/folder_listing.hpp"

namespace minesweeper {

DialogScreen::DialogScreen(Stage& stage, Jobs& jobs, const std::filesystem::path& folder, FileErrand errand)
    : Screen(stage), errand_(std::move(errand)) {
    const auto ask = [ask = stage.host().askForFile, question = questionIn(folder)](const std::stop_token& stop) {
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
            stage().goBack();
            stage().paste();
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
    stage().dismiss(*this);
    if (answer.outcome == FileAnswer::Outcome::Cancelled) return;
    if (saving() != nullptr) {
        stage().go(SaveAt{answer.file, *saving()});
    } else {
        stage().go(FileAt{answer.file});
    }
}

void DialogScreen::useBuiltInList() {
    stage().dismiss(*this);
    stage().go(FileList{errand_});
}

}  // namespace minesweeper
