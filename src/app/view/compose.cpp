#include "app/view/compose.hpp"

namespace minesweeper {
namespace {

Message nameOfTile(Tile tile) {
    switch (tile) {
        case Tile::Zero: return "tile.empty"_text;
        case Tile::Covered: return "tile.covered"_text;
        case Tile::Flag: return "tile.flag"_text;
        case Tile::Question: return "tile.question"_text;
        default: return static_cast<int>(tile);
    }
}

}  // namespace

View composeView(Context& context) {
    const Wording& words = context.words();
    Screen& top = context.screens.top();
    View view{.page = top.page(), .footer = top.footer()};
    context.screens.board().describeBoard(view);
    view.title = words("app.title"_text, "app.name"_text, view.header.game, view.header.state);

    if (view.page) view.page->focus = top.focus.placeOn(*view.page);
    if (view.page && view.page->placement == Placement::Overlay) {
        view.board = {
            .position = view.board.position, .game = view.board.game, .frame = view.board.frame, .isHidden = true};
    }
    if (const std::optional<Cell> cursor = view.board.cursor) {
        const std::optional<int> percent = view.board.percentAt(*cursor);
        view.underCursor = words("tile.under_cursor"_text, percent ? say("unit.percent"_text, *percent)
                                                                   : nameOfTile((*view.board.position)[*cursor]));
    }
    view.cue = &context.cue;

    if (context.notice) {
        view.footer = words(context.notice->message);
        view.footerTone = context.notice->tone;
    } else if (const std::optional<Message> trouble = context.store.trouble()) {
        view.footer = words("notice.not_saved"_text, *trouble);
        view.footerTone = Tone::Bad;
    }
    return view;
}

}  // namespace minesweeper
