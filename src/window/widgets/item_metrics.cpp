#include "window/widgets/item_metrics.hpp"

#include <algorithm>

#include "view/overloaded.hpp"
#include "window/widgets/card_widget.hpp"
#include "window/widgets/controls.hpp"
#include "window/widgets/ranking_widget.hpp"
#include "window/widgets/table_widget.hpp"

namespace minesweeper::window {

int WindowItemMetrics::leastWidthOf(const view::Item& item) const {
    const Painter& painter = *painter_;
    const auto labelWidth = [&](const std::string& label) {
        return label.empty() ? 0 : painter.widthOf(label, TextStyle::Body) + painter.px(24);
    };
    const view::Overloaded least{
        [&](const view::Text& text) { return std::min(painter.widthOf(text.text, TextStyle::Body), painter.px(200)); },
        [&](const view::Heading& heading) { return painter.widthOf(heading.text, TextStyle::Small); },
        [&](const view::Space&) { return 0; },
        [&](const view::Button& button) {
            const int widest = std::max(painter.widthOf(button.label, TextStyle::Strong),
                                        painter.widthOf(button.otherLabel, TextStyle::Strong));
            return std::max(painter.controlPx(0),
                            widest + painter.px(item.weight == 0 && !painter.isByTouch() ? 32 : 18));
        },
        [&](const view::Card& card) { return minWidthOfCard(painter, card); },
        [&](const view::PickList& list) {
            return (list.hasLabelInside ? 0 : labelWidth(list.label)) + widthOfOptions(painter, list);
        },
        [&](const view::Switch& toggle) { return labelWidth(toggle.label) + painter.px(24); },
        [&](const view::Slider& slider) { return labelWidth(slider.label) + painter.px(150); },
        [&](const view::NumberField& field) { return labelWidth(field.label) + painter.px(176); },
        [&](const view::Fact& fact) { return minWidthOfFact(fact); },
        [&](const view::Ranking& ranking) { return minWidthOfRanking(painter, ranking); },
        [&](const view::Chart& chart) { return painter.px(chart.isSmall ? 130 : 320); },
        [&](const view::Segments& segments) {
            int widest = 0;
            for (const std::string& option : segments.options)
                widest = std::max(widest, painter.widthOf(option, TextStyle::Strong));
            return (widest + painter.px(item.weight == 0 ? 28 : 18)) * static_cast<int>(segments.options.size());
        },
        [&](const auto&) { return painter.px(130); },
    };
    return std::visit(least, item.kind);
}

int WindowItemMetrics::heightOf(const view::Item& item, int width) const {
    const Painter& painter = *painter_;
    const view::Overloaded height{
        [&](const view::Text& text) { return painter.heightOf(text.text, TextStyle::Body, width); },
        [&](const view::Heading&) { return painter.px(17); },
        [&](const view::Space&) { return 0; },
        [&](const view::Headline&) { return painter.px(44); },
        [&](const view::Card& card) { return heightOfCard(painter, card, width); },
        [&](const view::Slider& slider) { return painter.controlPx(slider.label.empty() ? 24 : 36); },
        [&](const view::Segments&) { return std::max(painter.px(36), painter.controlPx(0) + 2 * painter.px(3)); },
        [&](const view::ProgressBar&) { return painter.px(24); },
        [&](const view::Fact& fact) { return heightOfFact(fact, width); },
        [&](const view::Ranking& ranking) { return heightOfRanking(painter, ranking, width); },
        [&](const view::Table&) { return 4 * TableWidget::rowHeight(painter); },
        [&](const view::Chart& chart) {
            if (chart.isSmall) return painter.px(96);
            return std::clamp(Painter::windowHeight() - painter.px(680), painter.px(190), painter.px(400));
        },
        [&](const view::BoardSample& sample) {
            return sample.position.grid().height * sampleCell(sample, width) + painter.px(16);
        },
        [&](const auto&) { return painter.controlPx(36); },
    };
    return std::visit(height, item.kind);
}

// Lines of text stand closer together than buttons do, and a heading belongs to what follows it.
int WindowItemMetrics::gapBetween(const view::Item& above, const view::Item& below) const {
    const auto hasStyle = [](const view::Item& item, view::Fact::Style style) {
        const view::Fact* const fact = item.as<view::Fact>();
        return fact != nullptr && fact->style == style;
    };
    const auto isLine = [&](const view::Item& item) {
        return item.as<view::Text>() != nullptr || hasStyle(item, view::Fact::Style::Key) ||
               hasStyle(item, view::Fact::Style::Line);
    };
    if (below.as<view::Heading>() != nullptr) return painter_->px(13);
    if (hasStyle(above, view::Fact::Style::Stacked) && hasStyle(below, view::Fact::Style::Stacked))
        return painter_->px(2);
    if (above.as<view::Heading>() != nullptr) return painter_->px(7);
    return painter_->px(isLine(above) && isLine(below) ? 4 : 10);
}

int WindowItemMetrics::sampleCell(const view::BoardSample& sample, int width) const {
    return std::clamp((width - painter_->px(16)) / sample.position.grid().width, 4, std::min(painter_->px(30), 120));
}

int WindowItemMetrics::minWidthOfFact(const view::Fact& fact) const {
    const Painter& painter = *painter_;
    if (fact.style == view::Fact::Style::Line) return painter.px(130);
    if (fact.style == view::Fact::Style::Key) return keysColumn() + painter.px(180);
    const int stacked =
        std::max(painter.widthOf(fact.label, TextStyle::Small), painter.widthOf(fact.value, TextStyle::Large));
    if (fact.style == view::Fact::Style::Stacked) return stacked + painter.px(4);
    return std::max(stacked, painter.widthOf(fact.note, TextStyle::Small)) + painter.px(20);
}

int WindowItemMetrics::heightOfFact(const view::Fact& fact, int width) const {
    const Painter& painter = *painter_;
    switch (fact.style) {
        case view::Fact::Style::Stacked: return painter.px(40);
        case view::Fact::Style::Card: return painter.px(70);
        case view::Fact::Style::Key: return painter.heightOf(fact.value, TextStyle::Body, width - keysColumn());
        case view::Fact::Style::Line: break;
    }
    if (explainsBelow(width))
        return painter.lineHeight(TextStyle::Body) + painter.heightOf(fact.about, TextStyle::Small, width);
    return painter.heightOf(fact.about, TextStyle::Body, width - labelColumn() - valueColumn());
}

}  // namespace minesweeper::window
