#include "app/history/share_screen.hpp"

#include "app/commands/clipboard.hpp"
#include "engine/notation/share_code.hpp"

namespace minesweeper::app {

ShareScreen::ShareScreen(const ScreenContext& context, const Board& board)
    : Screen(context), code_(toShareCode(board)) {}

std::optional<view::Page> ShareScreen::page() {
    const bool canBeTyped = code_.size() <= view::longestFieldText;
    view::Row buttons{backButton()};
    if (has(view::Ability::Clipboard)) {
        const auto copy = [this] { clipboard().copy(code_, "code.copied"_text); };
        buttons.insert(buttons.begin(), view::mainButton(tr("code.copy"_text), copy));
    }
    if (const auto& linkTo = host().linkTo) {
        const auto copyLink = [this, linkTo] { clipboard().copy(linkTo(code_), "web.link_copied"_text); };
        buttons.insert(buttons.begin() + 1, view::Button{tr("web.copy_link"_text), copyLink});
    }
    return view::Page{.title = tr("code.title"_text),
                      .width = view::Page::Width::Wide,
                      .rows = {{view::Text{tr("code.about"_text), view::Tone::Quiet}},
                               {view::Text{canBeTyped ? code_ : tr("code.too_long"_text), view::Tone::Accent}}},
                      .foot = {buttons}};
}

}  // namespace minesweeper::app
