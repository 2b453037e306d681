#include "app/menu/code_screen.hpp"

#include "app/commands/documents.hpp"
#include "app/commands/game_starter.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> CodeScreen::page() {
    const auto edit = [this](std::string text) {
        typed_ = std::move(text);
        fault_.reset();
    };
    const Callback play = [this] { this->play(); };
    const Text help = fault_ ? Text{asSentence(tr(*fault_)), Tone::Bad} : Text{tr("code.ask"_text), Tone::Quiet};
    return Page{.title = tr("code.title"_text),
                .rows = {{focusedFirst(TextField{"9x9:4,4,m…", typed_, edit, play})}, {help}},
                .foot = {{Button{tr("daily.play"_text), play, Tone::Accent}, backButton()}}};
}

void CodeScreen::play() {
    reading_ = jobs_->start([typed = typed_](const std::stop_token& stop) { return setupOfCode(typed, stop); },
                            [this](GameSetup setup) { games().start(std::move(setup)); },
                            [this](const Message& cause) { fault_ = cause; });
}

}  // namespace minesweeper
