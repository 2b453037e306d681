#include "window/widgets/item_widgets.hpp"

#include "view/overloaded.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/chart_widget.hpp"
#include "window/widgets/controls.hpp"
#include "window/widgets/item_ruler.hpp"
#include "window/widgets/ranking_widget.hpp"

namespace minesweeper {
namespace {

void drawStackedFact(Brush& brush, Box box, const Fact& fact) {
    box = middleBand(box, brush.px(40));
    brush.tooltipOver(box, fact.about);
    brush.text(cutTop(box, brush.px(16)), fact.label, Type::Small, brush.theme().quiet);
    brush.text(box, fact.value, Type::Large, brush.theme().text);
}

void drawFactCard(Brush& brush, Box box, const Fact& fact) {
    brush.fillRounded(box, brush.theme().well, brush.px(8));
    brush.tooltipOver(box, fact.about);
    box = inset(box, brush.px(10), brush.px(7));
    brush.text(cutBottom(box, brush.px(16)), fact.note, Type::Small, brush.theme().quiet);
    drawStackedFact(brush, box, {fact.label, fact.value});
}

void drawFactLine(Brush& brush, Box box, const Fact& fact) {
    const Theme& theme = brush.theme();
    const ItemRuler ruler(brush);
    if (ruler.explainsBelow(box.w)) {
        const Box above = cutTop(box, brush.lineHeight(Type::Body));
        brush.text(above, fact.label, Type::Body, theme.text);
        brush.text(above, fact.value, Type::Strong, theme.text, Align::Right);
        brush.paragraph(box, fact.about, Type::Small, theme.quiet);
        return;
    }
    Box first{box.x, box.y, box.w, brush.lineHeight(Type::Body)};
    brush.text(cutLeft(first, ruler.labelColumn()), fact.label, Type::Body, theme.text);
    brush.text(cutLeft(first, ruler.valueColumn() - brush.px(16)), fact.value, Type::Strong, theme.text, Align::Right);
    cutLeft(box, ruler.labelColumn() + ruler.valueColumn());
    brush.paragraph(box, fact.about, Type::Body, theme.quiet);
}

void drawKeyFact(Brush& brush, Box box, const Fact& fact) {
    brush.text(cutLeft(box, ItemRuler(brush).keysColumn()), fact.label, Type::Strong, brush.theme().accentText);
    brush.paragraph(box, fact.value, Type::Body, brush.theme().text);
}

void drawFact(Brush& brush, Box box, const Fact& fact) {
    switch (fact.style) {
        case Fact::Style::Stacked: drawStackedFact(brush, box, fact); break;
        case Fact::Style::Card: drawFactCard(brush, box, fact); break;
        case Fact::Style::Line: drawFactLine(brush, box, fact); break;
        case Fact::Style::Key: drawKeyFact(brush, box, fact); break;
    }
}

}  // namespace

Outcome ItemWidgets::draw(Brush& brush, const ItemSpot& spot, const Item& item) {
    const Theme& theme = brush.theme();
    Outcome outcome;
    const Overloaded drawOne{
        [&](const Text& text) { brush.paragraph(spot.box, text.text, Type::Body, theme.inkOf(text.tone)); },
        [&](const Heading& heading) { brush.text(spot.box, heading.text, Type::Small, theme.quiet); },
        [&](const Space&) {},
        [&](const Button& button) { outcome = drawButton(brush, spot, button); },
        [&](const Section&) { outcome = drawSideEntry(brush, spot, item, theme.panel); },
        [&](const Card& card) { outcome = drawCard(brush, spot, card); },
        [&](const PickList& list) { outcome = drawPickList(brush, spot, list); },
        [&](const Segments& segments) { outcome = drawSegments(brush, spot, segments); },
        [&](const Switch& toggle) { outcome = drawSwitch(brush, spot, toggle); },
        [&](const Slider& slider) { outcome = drawSlider(brush, spot, slider); },
        [&](const ProgressBar& bar) { drawProgressBar(brush, spot.box, bar); },
        [&](const TextField& field) { outcome = fields_.drawTextField(brush, spot, field); },
        [&](const NumberField& field) { outcome = fields_.drawNumberField(brush, spot, field); },
        [&](const Fact& fact) { drawFact(brush, spot.box, fact); },
        [&](const Table& table) { outcome = table_.draw(brush, spot, table); },
        [&](const Chart& chart) { outcome = drawChart(brush, spot, chart); },
        [&](const Ranking& ranking) { outcome = drawRanking(brush, spot, ranking); },
        [&](const BoardSample& sample) { drawSample(brush, spot.box, sample); },
    };
    std::visit(drawOne, item.kind);
    return outcome;
}

void ItemWidgets::drawSample(Brush& brush, Box box, const BoardSample& sample) {
    const int size = ItemRuler(brush).sampleCell(sample, box.w);
    if (!sampleCells_ || !sampleCells_->isFor(size, cellStyle_))
        sampleCells_.emplace(renderer_, *fonts_, size, cellStyle_);
    brush.fillRounded(box, brush.theme().background, brush.px(8));

    const Grid grid = sample.position.grid();
    const BoardView board{.position = &sample.position};
    const SDL_Point origin{box.x + (box.w - grid.width * size) / 2, box.y + (box.h - grid.height * size) / 2};
    for (const Cell cell : grid) {
        const SDL_FRect part = sampleCells_->partWith(board.faceAt(cell));
        ImGui::SetCursorScreenPos(vectorOf(origin.x + cell.column * size, origin.y + cell.row * size));
        ImGui::Image(sampleCells_->texture(), vectorOf(size, size), {part.x, part.y},
                     {part.x + part.w, part.y + part.h});
    }
}

}  // namespace minesweeper
