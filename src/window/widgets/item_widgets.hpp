#pragma once

#include <optional>

#include "window/board/board_thumbnails.hpp"
#include "window/board/cell_atlas.hpp"
#include "window/widgets/field_widgets.hpp"
#include "window/widgets/table_widget.hpp"

namespace minesweeper::window {

/// Draws each kind of item as its widget, and keeps the little that widgets remember from frame to frame.
class ItemWidgets {
public:
    ItemWidgets(SDL_Renderer* renderer, FontLibrary& fonts)
        : renderer_(renderer), fonts_(&fonts), thumbnails_(renderer, fonts) {}

    [[nodiscard]] WidgetResult draw(Painter& painter, const WidgetContext& context, const view::Item& item);
    /// Sets how the cells of a sample board look.
    void setCellStyle(CellStyle style) { cellStyle_ = style; }
    /// Forgets the state that belongs to a page. Call it when another page opens.
    void forget() {
        table_.forget();
        thumbnails_.trim();
    }
    void clearImageCache() {
        sampleCells_.reset();
        thumbnails_.clear();
    }
    [[nodiscard]] const FieldWidgets& fields() const { return fields_; }
    [[nodiscard]] FieldWidgets& fields() { return fields_; }

private:
    void drawSample(Painter& painter, Rect rect, const view::BoardSample& sample);

    SDL_Renderer* renderer_;
    FontLibrary* fonts_;
    CellStyle cellStyle_;
    std::optional<CellAtlas> sampleCells_;
    BoardThumbnails thumbnails_;
    FieldWidgets fields_;
    TableWidget table_;
};

}  // namespace minesweeper::window
