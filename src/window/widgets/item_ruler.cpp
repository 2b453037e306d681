#include "window/widgets/item_ruler.hpp"

#include <algorithm>

#include "view/overloaded.hpp"
#include "window/widgets/controls.hpp"
#include "window/widgets/ranking_widget.hpp"
#include "window/widgets/table_widget.hpp"

namespace minesweeper {

int ItemRuler::leastWidthOf(const Item& item) const {
    const Brush& brush = *brush_;
    const auto labelWidth = [&](const std::string& label) {
        return label.empty() ? 0 : brush.widthOf(label, Type::Body) + brush.px(24);
    };
    const Overloaded least{
        [&](const Text& text) { return std::min(brush.widthOf(text.text, Type::Body), brush.px(200)); },
        [&](const Heading& heading) { return brush.widthOf(heading.text, Type::Small); },
        [&](const Space&) { return 0; },
        [&](const Button& button) {
            return std::max(brush.target(0), brush.widthOf(button.label, Type::Strong) +
                                                 brush.px(item.weight == 0 && !brush.isByTouch() ? 32 : 18));
        },
        [&](const Card& card) {
            return std::max(brush.widthOf(card.title, Type::Strong) + brush.px(14),
                            brush.widthOf(card.detail, Type::Small)) +
                   brush.px(30);
        },
        [&](const PickList& list) { return labelWidth(list.label) + widthOfOptions(brush, list); },
        [&](const Switch& toggle) { return labelWidth(toggle.label) + brush.px(24); },
        [&](const Slider& slider) { return labelWidth(slider.label) + brush.px(150); },
        [&](const NumberField& field) { return labelWidth(field.label) + brush.px(176); },
        [&](const Fact& fact) { return leastWidthOfFact(fact); },
        [&](const Ranking& ranking) { return leastWidthOfRanking(brush, ranking); },
        [&](const Chart& chart) { return brush.px(chart.isSmall ? 130 : 320); },
        [&](const Segments& segments) {
            int widest = 0;
            for (const std::string& option : segments.options)
                widest = std::max(widest, brush.widthOf(option, Type::Strong));
            return (widest + brush.px(18)) * static_cast<int>(segments.options.size());
        },
        [&](const auto&) { return brush.px(130); },
    };
    return std::visit(least, item.kind);
}

int ItemRuler::heightOf(const Item& item, int width) const {
    const Brush& brush = *brush_;
    const Overloaded height{
        [&](const Text& text) { return brush.heightOf(text.text, Type::Body, width); },
        [&](const Heading&) { return brush.px(17); },
        [&](const Space&) { return 0; },
        [&](const Card&) { return brush.px(76); },
        [&](const Slider& slider) { return brush.target(slider.label.empty() ? 24 : 36); },
        [&](const Segments&) { return std::max(brush.px(36), brush.target(0) + 2 * brush.px(3)); },
        [&](const ProgressBar&) { return brush.px(24); },
        [&](const Fact& fact) { return heightOfFact(fact, width); },
        [&](const Ranking& ranking) { return heightOfRanking(brush, ranking, width); },
        [&](const Table&) { return 4 * TableWidget::rowHeight(brush); },
        [&](const Chart& chart) { return brush.px(chart.isSmall ? 96 : 190); },
        [&](const BoardSample& sample) {
            return sample.position.grid().height * sampleCell(sample, width) + brush.px(16);
        },
        [&](const auto&) { return brush.target(36); },
    };
    return std::visit(height, item.kind);
}

// Lines of text stand closer together than buttons do, and a heading belongs to what follows it.
int ItemRuler::gapBetween(const Item& above, const Item& below) const {
    const auto hasStyle = [](const Item& item, Fact::Style style) {
        const Fact* const fact = item.as<Fact>();
        return fact != nullptr && fact->style == style;
    };
    const auto isLine = [&](const Item& item) {
        return item.as<Text>() != nullptr || hasStyle(item, Fact::Style::Key) || hasStyle(item, Fact::Style::Line);
    };
    if (below.as<Heading>() != nullptr) return brush_->px(13);
    if (hasStyle(above, Fact::Style::Stacked) && hasStyle(below, Fact::Style::Stacked)) return brush_->px(2);
    if (above.as<Heading>() != nullptr) return brush_->px(7);
    return brush_->px(isLine(above) && isLine(below) ? 4 : 10);
}

int ItemRuler::sampleCell(const BoardSample& sample, int width) const {
    return std::clamp((width - brush_->px(16)) / sample.position.grid().width, 4, std::min(brush_->px(30), 120));
}

int ItemRuler::leastWidthOfFact(const Fact& fact) const {
    const Brush& brush = *brush_;
    if (fact.style == Fact::Style::Line) return brush.px(130);
    if (fact.style == Fact::Style::Key) return keysColumn() + brush.px(180);
    const int stacked = std::max(brush.widthOf(fact.label, Type::Small), brush.widthOf(fact.value, Type::Large));
    if (fact.style == Fact::Style::Stacked) return stacked + brush.px(4);
    return std::max(stacked, brush.widthOf(fact.note, Type::Small)) + brush.px(20);
}

int ItemRuler::heightOfFact(const Fact& fact, int width) const {
    const Brush& brush = *brush_;
    switch (fact.style) {
        case Fact::Style::Stacked: return brush.px(40);
        case Fact::Style::Card: return brush.px(70);
        case Fact::Style::Key: return brush.heightOf(fact.value, Type::Body, width - keysColumn());
        case Fact::Style::Line: break;
    }
    if (explainsBelow(width)) return brush.lineHeight(Type::Body) + brush.heightOf(fact.about, Type::Small, width);
    return brush.heightOf(fact.about, Type::Body, width - labelColumn() - valueColumn());
}

}  // namespace minesweeper
