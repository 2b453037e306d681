#include "app/history/message_screen.hpp"

#include "engine/text.hpp"

namespace minesweeper::app {

std::optional<view::Page> MessageScreen::page() {
    view::Page page{.title = tr("challenge.send"_text),
                    .width = view::Page::Width::Wide,
                    .rows = {{view::Text{tr("challenge.copy_by_hand"_text), view::Tone::Quiet}}},
                    .foot = {{view::focusedFirst(backButton())}}};
    for (const std::string_view line : split(text_, "\n")) page.rows.push_back({view::Text{std::string(line)}});
    return page;
}

}  // namespace minesweeper::app
