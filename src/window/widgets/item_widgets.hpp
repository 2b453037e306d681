#pragma once

#include <optional>

#include "window/board/atlas.hpp"
#include "window/widgets/fields.hpp"
#include "window/widgets/table_widget.hpp"

namespace minesweeper {

/// Draws each kind of item as its widget, and keeps the little that widgets remember from frame to frame.
class ItemWidgets {
public:
    ItemWidgets(SDL_Renderer* renderer, FontLibrary& fonts) : renderer_(renderer), fonts_(&fonts) {}

    [[nodiscard]] Outcome draw(Brush& brush, const ItemSpot& spot, const Item& item);
    /// Sets how the cells of a sample board look.
    void setCellStyle(CellStyle style) { cellStyle_ = style; }
    /// Forgets the state that belongs to a page. Call it when another page opens.
    void forget() { table_.forget(); }
    void forgetPictures() { sampleCells_.reset(); }
    [[nodiscard]] const Fields& fields() const { return fields_; }
    [[nodiscard]] Fields& fields() { return fields_; }

private:
    void drawSample(Brush& brush, Box box, const BoardSample& sample);

    SDL_Renderer* renderer_;
    FontLibrary* fonts_;
    CellStyle cellStyle_;
    std::optional<Atlas> sampleCells_;
    Fields fields_;
    TableWidget table_;
};

}  // namespace minesweeper
