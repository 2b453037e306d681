#include "window/widgets/item_widgets.hpp"

#include "view/overloaded.hpp"
#include "window/widgets/buttons.hpp"
#include "window/widgets/card_widget.hpp"
#include "window/widgets/chart_widget.hpp"
#include "window/widgets/controls.hpp"
#include "window/widgets/item_metrics.hpp"
#include "window/widgets/ranking_widget.hpp"

namespace minesweeper::window {
namespace {

void drawStackedFact(Painter& painter, Rect rect, const view::Fact& fact) {
    rect = centredStrip(rect, painter.px(40));
    painter.tooltipOver(rect, fact.about);
    painter.text(cutTop(rect, painter.px(16)), fact.label, TextStyle::Small, painter.theme().quiet);
    painter.text(rect, fact.value, TextStyle::Large, painter.theme().text);
}

void drawFactCard(Painter& painter, Rect rect, const view::Fact& fact) {
    painter.fillRounded(rect, painter.theme().well, painter.px(8));
    painter.tooltipOver(rect, fact.about);
    rect = inset(rect, painter.px(10), painter.px(7));
    painter.text(cutBottom(rect, painter.px(16)), fact.note, TextStyle::Small, painter.theme().quiet);
    drawStackedFact(painter, rect, {fact.label, fact.value});
}

void drawFactLine(Painter& painter, Rect rect, const view::Fact& fact) {
    const Theme& theme = painter.theme();
    const WindowItemMetrics itemMetrics(painter);
    if (itemMetrics.explainsBelow(rect.w)) {
        const Rect above = cutTop(rect, painter.lineHeight(TextStyle::Body));
        painter.text(above, fact.label, TextStyle::Body, theme.text);
        painter.text(above, fact.value, TextStyle::Strong, theme.text, Align::Right);
        painter.paragraph(rect, fact.about, TextStyle::Small, theme.quiet);
        return;
    }
    Rect first{rect.x, rect.y, rect.w, painter.lineHeight(TextStyle::Body)};
    painter.text(cutLeft(first, itemMetrics.labelColumn()), fact.label, TextStyle::Body, theme.text);
    painter.text(cutLeft(first, itemMetrics.valueColumn() - painter.px(16)), fact.value, TextStyle::Strong, theme.text,
                 Align::Right);
    cutLeft(rect, itemMetrics.labelColumn() + itemMetrics.valueColumn());
    painter.paragraph(rect, fact.about, TextStyle::Body, theme.quiet);
}

void drawKeyFact(Painter& painter, Rect rect, const view::Fact& fact) {
    painter.text(cutLeft(rect, WindowItemMetrics(painter).keysColumn()), fact.label, TextStyle::Strong,
                 painter.theme().accentText);
    painter.paragraph(rect, fact.value, TextStyle::Body, painter.theme().text);
}

void drawFact(Painter& painter, Rect rect, const view::Fact& fact) {
    switch (fact.style) {
        case view::Fact::Style::Stacked: drawStackedFact(painter, rect, fact); break;
        case view::Fact::Style::Card: drawFactCard(painter, rect, fact); break;
        case view::Fact::Style::Line: drawFactLine(painter, rect, fact); break;
        case view::Fact::Style::Key: drawKeyFact(painter, rect, fact); break;
    }
}

}  // namespace

WidgetResult ItemWidgets::draw(Painter& painter, const WidgetContext& context, const view::Item& item) {
    const Theme& theme = painter.theme();
    WidgetResult result;
    const view::Overloaded drawOne{
        [&](const view::Text& text) {
            painter.paragraph(context.rect, text.text, TextStyle::Body, theme.textColourOf(text.tone));
        },
        [&](const view::Heading& heading) { painter.text(context.rect, heading.text, TextStyle::Small, theme.quiet); },
        [&](const view::Headline& headline) {
            const bool fits = painter.widthOf(headline.text, TextStyle::Huge) <= context.rect.w;
            painter.text(context.rect, headline.text, fits ? TextStyle::Huge : TextStyle::Title, theme.text);
        },
        [&](const view::Space&) {},
        [&](const view::Button& button) { result = drawButton(painter, context, button); },
        [&](const view::Section&) { result = drawSideEntry(painter, context, item, theme.panel); },
        [&](const view::Card& card) { result = drawCard(painter, context, card, thumbnails_, cellStyle_); },
        [&](const view::PickList& list) { result = drawPickList(painter, context, list); },
        [&](const view::Segments& segments) { result = drawSegments(painter, context, segments); },
        [&](const view::Switch& toggle) { result = drawSwitch(painter, context, toggle); },
        [&](const view::Slider& slider) { result = drawSlider(painter, context, slider); },
        [&](const view::ProgressBar& bar) { drawProgressBar(painter, context.rect, bar); },
        [&](const view::TextField& field) { result = fields_.drawTextField(painter, context, field); },
        [&](const view::NumberField& field) { result = fields_.drawNumberField(painter, context, field); },
        [&](const view::Fact& fact) { drawFact(painter, context.rect, fact); },
        [&](const view::Table& table) { result = table_.draw(painter, context, table); },
        [&](const view::Chart& chart) { result = drawChart(painter, context, chart); },
        [&](const view::Ranking& ranking) { result = drawRanking(painter, context, ranking); },
        [&](const view::BoardSample& sample) { drawSample(painter, context.rect, sample); },
    };
    std::visit(drawOne, item.kind);
    return result;
}

void ItemWidgets::drawSample(Painter& painter, Rect rect, const view::BoardSample& sample) {
    const int size = WindowItemMetrics(painter).sampleCell(sample, rect.w);
    if (!sampleCells_ || !sampleCells_->isFor(size, cellStyle_))
        sampleCells_.emplace(renderer_, *fonts_, size, cellStyle_);
    painter.fillRounded(rect, painter.theme().background, painter.px(8));

    const Grid grid = sample.position.grid();
    const view::BoardView board{.position = &sample.position};
    const SDL_Point origin{rect.x + (rect.w - grid.width * size) / 2, rect.y + (rect.h - grid.height * size) / 2};
    for (const Cell cell : grid) {
        const SDL_FRect part = sampleCells_->uvRectOf(board.faceAt(cell));
        ImGui::SetCursorScreenPos(toImVec(origin.x + cell.column * size, origin.y + cell.row * size));
        ImGui::Image(sampleCells_->texture(), toImVec(size, size), {part.x, part.y},
                     {part.x + part.w, part.y + part.h});
    }
}

}  // namespace minesweeper::window
