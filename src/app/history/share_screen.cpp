#include "app/history/share_screen.hpp"

#include "app/commands/challenges.hpp"
#include "app/commands/clipboard.hpp"
#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/share_code.hpp"

namespace minesweeper::app {
namespace {

/// Chat programs end a link at some punctuation, so the two signs of a code are encoded.
std::string escaped(std::string_view code) {
    std::string text;
    for (const char sign : code) {
        if (sign == ':' || sign == ',') {
            text += sign == ':' ? "%3A" : "%2C";
        } else {
            text += sign;
        }
    }
    return text;
}

}  // namespace

ShareScreen::ShareScreen(const ScreenContext& context, const std::variant<Board, Puzzle>& board)
    : Screen(context),
      isPuzzle_(std::holds_alternative<Puzzle>(board)),
      code_(isPuzzle_ ? toPuzzleCode(std::get<Puzzle>(board)) : toShareCode(std::get<Board>(board))) {}

std::optional<view::Page> ShareScreen::page() {
    const bool canBeTyped = code_.size() <= view::longestFieldText;
    view::Row buttons{backButton()};
    if (has(view::Ability::Clipboard)) {
        const auto copy = [this] { clipboard().copy(code_, "code.copied"_text); };
        buttons.insert(buttons.begin(), view::mainButton(tr("code.copy"_text), copy));
    }
    if (const std::optional<std::string> link = context().challenges.linkWith("?board=" + escaped(code_))) {
        const auto copyLink = [this, link] { clipboard().copy(*link, "web.link_copied"_text); };
        if (has(view::Ability::Clipboard))
            buttons.insert(buttons.begin() + 1, view::Button{tr("web.copy_link"_text), copyLink});
    }
    return view::Page{
        .title = tr("code.title"_text),
        .width = view::Page::Width::Wide,
        .rows = {{view::Text{tr(isPuzzle_ ? "puzzle.code_about"_text : "code.about"_text), view::Tone::Quiet}},
                 {view::Text{canBeTyped ? code_ : tr("code.too_long"_text), view::Tone::Accent}}},
        .foot = {buttons}};
}

}  // namespace minesweeper::app
