#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "window/mirror/page_nodes.hpp"
#include "window/screens/gui.hpp"

namespace minesweeper::window {
namespace {

/// A table can have 100,000 rows, so only so many on each side of the selected one are mirrored.
constexpr int rowsAroundSelection = 12;

std::string ariaFlag(bool isSet) { return isSet ? "true" : "false"; }

std::string ariaPercent(double fraction) { return std::to_string(std::lround(100 * fraction)); }

bool liesWithin(Rect inner, Rect outer) { return inner.y >= outer.y && inner.y + inner.h <= outer.y + outer.h; }

/// Makes the node of one item.
class ItemDescriber {
public:
    ItemDescriber(const view::Page& page, view::ItemPlace place, Rect rect, Rect editor)
        : page_(&page), place_(place), rect_(rect), editor_(editor) {}

    Node operator()(const view::Text& text) const { return plain("p", text.text); }
    Node operator()(const view::Heading& heading) const { return plain("h3", heading.text); }
    Node operator()(const view::Headline& headline) const { return plain("p", headline.text); }
    Node operator()(const view::Space& /*space*/) const { return {}; }
    Node operator()(const view::BoardSample& /*sample*/) const { return {}; }

    Node operator()(const view::Fact& fact) const {
        return plain("p", joinParts({fact.label, fact.value, fact.note, fact.about}));
    }

    Node operator()(const view::Button& button) const {
        if (button.label.empty()) return {};
        Node node = control("button", button.label, {{"aria-disabled", ariaFlag(!button.onChoose)}});
        if (const bool isOpen = button.label.ends_with("▴"); isOpen || button.label.ends_with("▾")) {
            node.text.resize(node.text.size() - std::string_view(" ▾").size());
            node.attributes["aria-expanded"] = ariaFlag(isOpen);
        }
        return node;
    }

    Node operator()(const view::Section& section) const {
        Node node = control("button", section.label, {{"aria-current", section.isOpen ? "page" : "false"}});
        if (!section.isOpen) node.item.reset();  // The game's focus is only ever on the open one.
        return node;
    }

    Node operator()(const view::Card& card) const {
        return control("button", joinParts({card.title, card.isDone ? "✓" : "", card.action.text}),
                       {{"aria-description", joinParts({card.detail, card.note.text})}});
    }

    Node operator()(const view::Switch& toggle) const {
        return control("button", toggle.label, {{"role", "switch"}, {"aria-checked", ariaFlag(toggle.isOn)}});
    }

    Node operator()(const view::PickList& list) const {
        const std::string& name = list.label.empty() ? list.options.front() : list.label;
        const auto* const open = hasFocus() ? std::get_if<view::OnOption>(&page_->inside) : nullptr;
        if (open == nullptr) {
            return control("button", list.options[list.chosen],
                           {{"role", "combobox"}, {"aria-expanded", "false"}, {"aria-label", name}});
        }
        Node node = plain("div", "", {{"role", "listbox"}, {"aria-label", name}});
        for (int index = 0; index < std::ssize(list.options); ++index) {
            node.children.push_back(
                {.tag = "div",
                 .text = list.options[index],
                 .attributes = {{"role", "option"}, {"aria-selected", ariaFlag(index == open->index)}},
                 .onPress = view::UseItem{place_, view::Pick{index}},
                 .hasFocus = index == open->index});
        }
        return node;
    }

    Node operator()(const view::Segments& segments) const {
        Node node = plain("div", "", {{"role", "radiogroup"}, {"aria-label", joinParts(segments.options)}});
        const int width = rect_.w / static_cast<int>(segments.options.size());
        for (int index = 0; index < std::ssize(segments.options); ++index) {
            node.children.push_back({"button",
                                     segments.options[index],
                                     {{"role", "radio"}, {"aria-checked", ariaFlag(index == segments.chosen)}},
                                     Rect{rect_.x + index * width, rect_.y, width, rect_.h},
                                     view::UseItem{place_, view::Pick{index}},
                                     index == segments.chosen ? std::optional(place_) : std::nullopt,
                                     hasFocus() && index == segments.chosen});
        }
        return node;
    }

    Node operator()(const view::Slider& slider) const {
        if (!slider.onStep) return {};  // Only a pointer works it, and a field or buttons do the same.
        return sliderNode(slider.label, slider.fraction, slider.value);
    }

    Node operator()(const view::ProgressBar& bar) const {
        return plain(
            "div", "",
            {{"role", "progressbar"}, {"aria-label", page_->title}, {"aria-valuenow", ariaPercent(bar.fraction)}});
    }

    Node operator()(const view::TextField& field) const {
        return input(field.text,
                     {{"aria-label", nameOr(field.hint)}, {"placeholder", field.hint}, {"inputmode", "text"}});
    }

    Node operator()(const view::NumberField& field) const {
        return input(
            field.text,
            {{"aria-label", nameOr(field.label)}, {"aria-invalid", ariaFlag(field.isWrong)}, {"inputmode", "numeric"}});
    }

    // The keys go along a chart's points as along a slider's track.
    Node operator()(const view::Chart& chart) const {
        if (chart.pointCount() == 0) return plain("p", joinParts({chart.title, chart.whenEmpty}));
        if (chart.isSmall) return plain("div", "", {{"role", "img"}, {"aria-label", nameOr(chart.title)}});
        const int point = focusedPoint().value_or(chart.pointCount() - 1);
        return sliderNode(chart.title, (point + 1.0) / chart.pointCount(), chart.aboutPoint(point));
    }

    Node operator()(const view::Ranking& ranking) const {
        if (ranking.rows.empty()) return plain("p", joinParts({ranking.title, ranking.whenEmpty}));
        Node node = plain("ul", "", {{"aria-label", nameOr(ranking.title)}});
        for (int index = 0; index < std::ssize(ranking.rows); ++index) {
            const view::RankedRow& row = ranking.rows[index];
            std::vector<std::string> parts{row.label};
            for (std::size_t column = 0; column < row.figures.size(); ++column) {
                const std::string title = column < ranking.columns.size() ? ranking.columns[column] + " " : "";
                parts.push_back(title + row.figures[column].text);
            }
            Node entry{.tag = "span", .text = joinParts(parts), .hasFocus = focusedPoint() == index};
            if (ranking.onOpen) {
                entry.tag = "button";
                entry.attributes = {{"aria-description", joinParts({row.about, ranking.action})},
                                    {"aria-disabled", ariaFlag(!row.leadsOn)}};
                entry.onPress = view::UseItem{place_, view::Pick{index}};
            }
            node.children.push_back({.tag = "li", .children = {std::move(entry)}});
        }
        return node;
    }

    Node operator()(const view::Table& table) const {
        if (table.rowCount == 0) return plain("p", table.whenEmpty);
        Node node = plain(
            "div", "",
            {{"role", "grid"}, {"aria-label", page_->title}, {"aria-rowcount", std::to_string(table.rowCount + 1)}});
        const auto* const header = hasFocus() ? std::get_if<view::OnHeader>(&page_->inside) : nullptr;
        node.children.push_back(headersOf(table, header));
        // The rows come in blocks, so that an element mostly keeps its row as the selection moves.
        const int first = std::max(0, table.selected / rowsAroundSelection - 1) * rowsAroundSelection;
        for (int index = first; index < std::min(table.rowCount, first + 3 * rowsAroundSelection); ++index) {
            const bool isSelected = index == table.selected;
            Node& row = node.children.emplace_back(
                Node{.tag = "div",
                     .attributes = {{"role", "row"},
                                    {"aria-rowindex", std::to_string(index + 2)},
                                    {"aria-selected", ariaFlag(isSelected)}},
                     .onPress = view::UseItem{place_, isSelected ? view::ItemUse(view::Choose{}) : view::Pick{index}},
                     .hasFocus = isSelected && hasFocus() && header == nullptr});
            for (const view::Text& cell : table.rowAt(index))
                row.children.push_back({"div", cell.text, {{"role", "gridcell"}}});
        }
        return node;
    }

private:
    using Attributes = std::map<std::string, std::string>;

    [[nodiscard]] bool hasFocus() const { return page_->focus == place_; }
    [[nodiscard]] std::string nameOr(const std::string& label) const { return label.empty() ? page_->title : label; }

    [[nodiscard]] std::optional<int> focusedPoint() const {
        const auto* const point = hasFocus() ? std::get_if<view::OnPoint>(&page_->inside) : nullptr;
        return point != nullptr ? std::optional(point->index) : std::nullopt;
    }

    [[nodiscard]] Node plain(std::string tag, std::string text, Attributes attributes = {}) const {
        if (text.empty() && attributes.empty()) return {};
        return {std::move(tag), std::move(text), std::move(attributes), rect_};
    }

    [[nodiscard]] Node control(std::string tag, std::string text, Attributes attributes) const {
        return {std::move(tag), std::move(text), std::move(attributes), rect_, view::UseItem{place_, view::Choose{}},
                place_,         hasFocus()};
    }

    [[nodiscard]] Node input(std::string text, Attributes attributes) const {
        attributes.insert({{"maxlength", std::to_string(view::longestFieldText)},
                           {"autocomplete", "off"},
                           {"autocapitalize", "off"},
                           {"spellcheck", "false"}});
        return {"input", std::move(text), std::move(attributes), hasFocus() ? editor_ : rect_, std::nullopt,
                place_,  hasFocus()};
    }

    [[nodiscard]] Node sliderNode(const std::string& label, double fraction, const std::string& value) const {
        Node node = control(
            "div", "", {{"role", "slider"}, {"aria-label", nameOr(label)}, {"aria-valuenow", ariaPercent(fraction)}});
        if (!value.empty()) node.attributes["aria-valuetext"] = value;
        return node;
    }

    [[nodiscard]] Node headersOf(const view::Table& table, const view::OnHeader* focused) const {
        Node row{"div", "", {{"role", "row"}, {"aria-rowindex", "1"}}};
        for (int column = 0; column < std::ssize(table.columns); ++column) {
            const std::string& title = table.columns[column].title;
            Node& header =
                row.children.emplace_back(Node{.tag = "div",
                                               .text = title,
                                               .attributes = {{"role", title.empty() ? "gridcell" : "columnheader"}},
                                               .onPress = view::UseItem{place_, view::SortBy{column}},
                                               .hasFocus = focused != nullptr && focused->column == column});
            if (table.sorting && table.sorting->column == column)
                header.attributes["aria-sort"] = table.sorting->isDescending ? "descending" : "ascending";
        }
        return row;
    }

    const view::Page* page_;
    view::ItemPlace place_;
    Rect rect_;
    Rect editor_;
};

}  // namespace

std::string joinParts(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

Node nodeOfPage(const view::Page& page, const Gui& gui) {
    const DrawnPage& drawn = gui.page();
    Node sections{"nav"};
    Node node{.tag = "section", .attributes = {{"aria-label", page.title}}, .rect = drawn.panel};
    if (!page.title.empty()) node.children.push_back({"h2", joinParts({page.title, page.aside})});
    for (const view::ItemPlace place : page.places()) {
        const ItemDescriber describer(page, place, drawn.rectOf(place).value_or(drawn.panel), gui.editorRect());
        Node item = std::visit(describer, page.at(place)->kind);
        if (item.tag == "input" && place.part == view::Part::Body && !liesWithin(*item.rect, drawn.body))
            item.attributes["data-clipped"] = "";
        if (!item.tag.empty()) (place.part == view::Part::Side ? sections : node).children.push_back(std::move(item));
    }
    // The sections come first, so that their elements stay the same from one to the next.
    return {.tag = "div", .children = {sections.children.empty() ? Node{"div"} : std::move(sections), std::move(node)}};
}

}  // namespace minesweeper::window
