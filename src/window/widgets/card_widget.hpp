#pragma once

#include "window/board/board_thumbnails.hpp"
#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

[[nodiscard]] int minWidthOfCard(const Painter& painter, const view::Card& card);
[[nodiscard]] int heightOfCard(const Painter& painter, const view::Card& card, int width);
[[nodiscard]] WidgetResult drawCard(Painter& painter, const WidgetContext& context, const view::Card& card,
                                    BoardThumbnails& thumbnails, CellStyle style);

}  // namespace minesweeper::window
