#include "window/widgets/item_metrics.hpp"

#include <algorithm>

#include "view/overloaded.hpp"
#include "window/widgets/controls.hpp"
#include "window/widgets/ranking_widget.hpp"
#include "window/widgets/table_widget.hpp"

namespace minesweeper {

int WindowItemMetrics::leastWidthOf(const Item& item) const {
    const Painter& painter = *painter_;
    const auto labelWidth = [&](const std::string& label) {
        return label.empty() ? 0 : painter.widthOf(label, TextStyle::Body) + painter.px(24);
    };
    const Overloaded least{
        [&](const Text& text) { return std::min(painter.widthOf(text.text, TextStyle::Body), painter.px(200)); },
        [&](const Heading& heading) { return painter.widthOf(heading.text, TextStyle::Small); },
        [&](const Space&) { return 0; },
        [&](const Button& button) {
            return std::max(painter.controlPx(0), painter.widthOf(button.label, TextStyle::Strong) +
                                                      painter.px(item.weight == 0 && !painter.isByTouch() ? 32 : 18));
        },
        [&](const Card& card) {
            return std::max(painter.widthOf(card.title, TextStyle::Strong) + painter.px(14),
                            painter.widthOf(card.detail, TextStyle::Small)) +
                   painter.px(30);
        },
        [&](const PickList& list) { return labelWidth(list.label) + widthOfOptions(painter, list); },
        [&](const Switch& toggle) { return labelWidth(toggle.label) + painter.px(24); },
        [&](const Slider& slider) { return labelWidth(slider.label) + painter.px(150); },
        [&](const NumberField& field) { return labelWidth(field.label) + painter.px(176); },
        [&](const Fact& fact) { return minWidthOfFact(fact); },
        [&](const Ranking& ranking) { return minWidthOfRanking(painter, ranking); },
        [&](const Chart& chart) { return painter.px(chart.isSmall ? 130 : 320); },
        [&](const Segments& segments) {
            int widest = 0;
            for (const std::string& option : segments.options)
                widest = std::max(widest, painter.widthOf(option, TextStyle::Strong));
            return (widest + painter.px(18)) * static_cast<int>(segments.options.size());
        },
        [&](const auto&) { return painter.px(130); },
    };
    return std::visit(least, item.kind);
}

int WindowItemMetrics::heightOf(const Item& item, int width) const {
    const Painter& painter = *painter_;
    const Overloaded height{
        [&](const Text& text) { return painter.heightOf(text.text, TextStyle::Body, width); },
        [&](const Heading&) { return painter.px(17); },
        [&](const Space&) { return 0; },
        [&](const Card&) { return painter.px(76); },
        [&](const Slider& slider) { return painter.controlPx(slider.label.empty() ? 24 : 36); },
        [&](const Segments&) { return std::max(painter.px(36), painter.controlPx(0) + 2 * painter.px(3)); },
        [&](const ProgressBar&) { return painter.px(24); },
        [&](const Fact& fact) { return heightOfFact(fact, width); },
        [&](const Ranking& ranking) { return heightOfRanking(painter, ranking, width); },
        [&](const Table&) { return 4 * TableWidget::rowHeight(painter); },
        [&](const Chart& chart) { return painter.px(chart.isSmall ? 96 : 190); },
        [&](const BoardSample& sample) {
            return sample.position.grid().height * sampleCell(sample, width) + painter.px(16);
        },
        [&](const auto&) { return painter.controlPx(36); },
    };
    return std::visit(height, item.kind);
}

// Lines of text stand closer together than buttons do, and a heading belongs to what follows it.
int WindowItemMetrics::gapBetween(const Item& above, const Item& below) const {
    const auto hasStyle = [](const Item& item, Fact::Style style) {
        const Fact* const fact = item.as<Fact>();
        return fact != nullptr && fact->style == style;
    };
    const auto isLine = [&](const Item& item) {
        return item.as<Text>() != nullptr || hasStyle(item, Fact::Style::Key) || hasStyle(item, Fact::Style::Line);
    };
    if (below.as<Heading>() != nullptr) return painter_->px(13);
    if (hasStyle(above, Fact::Style::Stacked) && hasStyle(below, Fact::Style::Stacked)) return painter_->px(2);
    if (above.as<Heading>() != nullptr) return painter_->px(7);
    return painter_->px(isLine(above) && isLine(below) ? 4 : 10);
}

int WindowItemMetrics::sampleCell(const BoardSample& sample, int width) const {
    return std::clamp((width - painter_->px(16)) / sample.position.grid().width, 4, std::min(painter_->px(30), 120));
}

int WindowItemMetrics::minWidthOfFact(const Fact& fact) const {
    const Painter& painter = *painter_;
    if (fact.style == Fact::Style::Line) return painter.px(130);
    if (fact.style == Fact::Style::Key) return keysColumn() + painter.px(180);
    const int stacked =
        std::max(painter.widthOf(fact.label, TextStyle::Small), painter.widthOf(fact.value, TextStyle::Large));
    if (fact.style == Fact::Style::Stacked) return stacked + painter.px(4);
    return std::max(stacked, painter.widthOf(fact.note, TextStyle::Small)) + painter.px(20);
}

int WindowItemMetrics::heightOfFact(const Fact& fact, int width) const {
    const Painter& painter = *painter_;
    switch (fact.style) {
        case Fact::Style::Stacked: return painter.px(40);
        case Fact::Style::Card: return painter.px(70);
        case Fact::Style::Key: return painter.heightOf(fact.value, TextStyle::Body, width - keysColumn());
        case Fact::Style::Line: break;
    }
    if (explainsBelow(width))
        return painter.lineHeight(TextStyle::Body) + painter.heightOf(fact.about, TextStyle::Small, width);
    return painter.heightOf(fact.about, TextStyle::Body, width - labelColumn() - valueColumn());
}

}  // namespace minesweeper
