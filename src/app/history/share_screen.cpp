#include "app/history/share_screen.hpp"

#include "app/commands/clipboard.hpp"
#include "engine/notation/share_code.hpp"

namespace minesweeper {

ShareScreen::ShareScreen(const ScreenContext& context, const Board& board)
    : Screen(context), code_(toShareCode(board)) {}

std::optional<Page> ShareScreen::page() {
    const bool canBeTyped = code_.size() <= longestFieldText;
    Row buttons{backButton()};
    if (has(Ability::Clipboard)) {
        const auto copy = [this] { clipboard().copy(code_, "code.copied"_text); };
        buttons.insert(buttons.begin(), mainButton(tr("code.copy"_text), copy));
    }
    if (const auto& linkTo = host().linkTo) {
        const auto copyLink = [this, linkTo] { clipboard().copy(linkTo(code_), "web.link_copied"_text); };
        buttons.insert(buttons.begin() + 1, Button{tr("web.copy_link"_text), copyLink});
    }
    return Page{.title = tr("code.title"_text),
                .width = Page::Width::Wide,
                .rows = {{Text{tr("code.about"_text), Tone::Quiet}},
                         {Text{canBeTyped ? code_ : tr("code.too_long"_text), Tone::Accent}}},
                .foot = {buttons}};
}

}  // namespace minesweeper
