#include "app/menu/code_screen.hpp"

#include "app/commands/document_opener.hpp"
#include "app/commands/documents.hpp"
#include "app/commands/game_starter.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

std::optional<view::Page> CodeScreen::page() {
    const auto edit = [this](std::string text) {
        typed_ = std::move(text);
        fault_.reset();
    };
    const view::Callback play = [this] { this->play(); };
    const view::Text help = fault_ ? view::Text{wording::asSentence(tr(*fault_)), view::Tone::Bad}
                                   : view::Text{tr("code.ask"_text), view::Tone::Quiet};
    view::Page page{.title = tr("code.title"_text),
                    .rows = {{view::focusedFirst(view::TextField{"9x9:4,4,m…", typed_, edit, play})}, {help}},
                    .foot = {{view::Button{tr("daily.play"_text), play, view::Tone::Accent}, backButton()}}};
    if (has(view::Ability::Clipboard))
        page.rows.front().push_back(
            view::fitted(view::Button{tr("files.paste"_text), [this] { documents().openClipboard(); }}));
    return page;
}

void CodeScreen::play() {
    reading_ = jobs_->start([typed = typed_](const std::stop_token& stop) { return openedByCode(typed, stop); },
                            [this](Opened opened) { documents().open(std::move(opened)); },
                            [this](const Message& cause) { fault_ = cause; });
}

}  // namespace minesweeper::app
