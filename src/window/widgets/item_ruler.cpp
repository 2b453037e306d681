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
        [&](const Statistic& figure) {
            return std::max(brush.widthOf(figure.label, Type::Small), brush.widthOf(figure.value, Type::Large)) +
                   brush.px(4);
        },
        [&](const FigureCard& card) {
            return std::max({brush.widthOf(card.label, Type::Small), brush.widthOf(card.value, Type::Large),
                             brush.widthOf(card.note, Type::Small)}) +
                   brush.px(20);
        },
        [&](const Ranking& ranking) { return leastWidthOfRanking(brush, ranking); },
        [&](const Chart& chart) { return brush.px(chart.isSmall ? 130 : 320); },
        [&](const Segments& segments) {
            int widest = 0;
            for (const std::string& option : segments.options)
                widest = std::max(widest, brush.widthOf(option, Type::Strong));
            return (widest + brush.px(18)) * static_cast<int>(segments.options.size());
        },
        [&](const KeyHelp&) { return keysColumn() + brush.px(180); },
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
        [&](const Statistic&) { return brush.px(40); },
        [&](const FigureCard&) { return brush.px(70); },
        [&](const Ranking& ranking) { return heightOfRanking(brush, ranking, width); },
        [&](const Explained& line) {
            if (explainsBelow(width))
                return brush.lineHeight(Type::Body) + brush.heightOf(line.about, Type::Small, width);
            return brush.heightOf(line.about, Type::Body, width - labelColumn() - valueColumn());
        },
        [&](const KeyHelp& help) { return brush.heightOf(help.does, Type::Body, width - keysColumn()); },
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
    const auto isLine = [](const Item& item) { return item.as<Text>() || item.as<KeyHelp>() || item.as<Explained>(); };
    if (below.as<Heading>() != nullptr) return brush_->px(13);
    if (above.as<Statistic>() != nullptr && below.as<Statistic>() != nullptr) return brush_->px(2);
    if (above.as<Heading>() != nullptr) return brush_->px(7);
    return brush_->px(isLine(above) && isLine(below) ? 4 : 10);
}

int ItemRuler::sampleCell(const BoardSample& sample, int width) const {
    return std::clamp((width - brush_->px(16)) / sample.position.grid().width, 4, std::min(brush_->px(30), 120));
}

}  // namespace minesweeper
