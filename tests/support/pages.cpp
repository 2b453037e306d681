#include "support/pages.hpp"

#include <stdexcept>

#include "view/overloaded.hpp"

namespace minesweeper {
namespace {

using Texts = std::vector<std::string>;

Texts textsOf(const Chart& chart) {
    Texts texts{chart.title, chart.plot ? "chart" : chart.whenEmpty};
    for (int index = 0; index < std::min(chart.pointCount(), 200); ++index) texts.push_back(chart.aboutPoint(index));
    return texts;
}

Texts textsOf(const Ranking& ranking) {
    Texts texts{ranking.title, ranking.rows.empty() ? ranking.whenEmpty : "ranking"};
    for (const RankedRow& row : ranking.rows) {
        texts.push_back(row.label);
        for (const Text& figure : row.figures) texts.push_back(figure.text);
    }
    return texts;
}

Texts textsOf(const Table& table) {
    Texts texts{table.rowCount == 0 ? table.whenEmpty : "table"};
    for (int row = 0; row < std::min(table.rowCount, 20); ++row) {
        for (const Text& cell : table.rowAt(row)) texts.push_back(cell.text);
    }
    return texts;
}

Texts textsOf(const Fact& fact) {
    if (fact.style == Fact::Style::Line) return {fact.label, fact.value, fact.about};
    if (fact.style == Fact::Style::Card) return {fact.label, fact.value, fact.note};
    return {fact.label, fact.value};
}

/// Its label comes first.
Texts textsOf(const Item& item) {
    const Overloaded texts{
        [](const Text& text) { return Texts{text.text}; },
        [](const Heading& heading) { return Texts{heading.text}; },
        [](const Headline& headline) { return Texts{headline.text}; },
        [](const Button& button) { return Texts{button.label}; },
        [](const Section& section) { return Texts{section.label}; },
        [](const Card& card) {
            Texts all{card.title, card.note.text, card.detail};
            if (!card.action.text.empty()) all.insert(all.begin(), card.action.text);
            if (card.isDone) all.emplace_back("done");
            return all;
        },
        [](const PickList& list) {
            return list.label.empty() ? Texts{list.options[list.chosen]} : Texts{list.label, list.options[list.chosen]};
        },
        [](const Segments& segments) { return segments.options; },
        [](const Switch& toggle) { return Texts{toggle.label}; },
        [](const Slider& slider) {
            return Texts{slider.label, slider.value};
        },
        [](const TextField& field) {
            return Texts{field.hint, field.text};
        },
        [](const NumberField& field) {
            return Texts{field.label, field.text};
        },
        [](const Fact& fact) { return textsOf(fact); },
        [](const Table& table) { return textsOf(table); },
        [](const Chart& chart) { return textsOf(chart); },
        [](const Ranking& ranking) { return textsOf(ranking); },
        [](const auto&) { return Texts{}; },
    };
    return std::visit(texts, item.kind);
}

std::optional<int> indexStarting(const Texts& texts, std::string_view start) {
    for (int index = 0; index < std::ssize(texts); ++index) {
        if (texts[index].starts_with(start)) return index;
    }
    return std::nullopt;
}

[[noreturn]] void failToFind(std::string_view label, const Page& page) {
    throw std::runtime_error("no " + std::string(label) + " in: " + wordsOf(page));
}

}  // namespace

std::optional<ItemPlace> placeOf(const Page& page, std::string_view label) {
    std::optional<ItemPlace> found;
    for (const ItemPlace place : page.places()) {
        if (!page.at(place)->takesFocus()) continue;
        const std::string name = textsOf(*page.at(place)).front();
        if (name == label) return place;
        if (!found && name.starts_with(label)) found = place;
    }
    return found;
}

UseItem clickOn(const Page& page, std::string_view label) {
    for (const ItemPlace place : page.places()) {
        if (const auto* const segments = page.at(place)->as<Segments>()) {
            if (const std::optional<int> index = indexStarting(segments->options, label)) return {place, Pick{*index}};
        }
    }
    if (const std::optional<ItemPlace> place = placeOf(page, label)) return {*place, Choose{}};
    if (const std::optional<ItemPlace> place = placeOf(page, "table")) {
        const Table& table = *page.at(*place)->as<Table>();
        for (int row = 0; row < table.rowCount; ++row) {
            if (table.rowAt(row).front().text.starts_with(label)) return {*place, Pick{row}};
        }
    }
    for (const ItemPlace place : page.places()) {
        const auto* const ranking = page.at(place)->as<Ranking>();
        for (int row = 0; ranking != nullptr && row < std::ssize(ranking->rows); ++row) {
            if (ranking->rows[row].label == label) return {place, Pick{row}};
        }
    }
    failToFind(label, page);
}

UseItem pickOf(const Page& page, std::string_view label, std::string_view option) {
    const std::optional<ItemPlace> place = placeOf(page, label);
    if (!place || page.at(*place)->as<PickList>() == nullptr) failToFind(label, page);
    const std::optional<int> index = indexStarting(page.at(*place)->as<PickList>()->options, option);
    if (!index) failToFind(option, page);
    return {*place, Pick{*index}};
}

UseItem sortOf(const Page& page, std::string_view title) {
    if (const std::optional<ItemPlace> place = placeOf(page, "table")) {
        const std::vector<Column>& columns = page.at(*place)->as<Table>()->columns;
        const auto found = std::ranges::find(columns, title, &Column::title);
        if (found != columns.end()) return {*place, SortBy{static_cast<int>(found - columns.begin())}};
    }
    failToFind(title, page);
}

std::string wordsOf(const Page& page) {
    Texts texts{page.title, page.aside};
    const auto add = [&](const Texts& more) { texts.insert(texts.end(), more.begin(), more.end()); };
    for (const ItemPlace place : page.places()) add(textsOf(*page.at(place)));
    if (page.inset) add(textsOf(*page.inset));
    std::string all;
    for (const std::string& text : texts) all += text + "|";
    return all;
}

std::vector<std::string> ownTextsAmong(std::vector<std::string> clipped) {
    std::erase_if(clipped, [](const std::string& text) {
        return text.find("minesweeper-") != std::string::npos || text.ends_with(".evf");
    });
    return clipped;
}

std::string footerOf(const View& view) {
    std::string all;
    for (const NoticeLine& notice : view.notices) all += notice.text + "\n";
    return all.empty() ? view.footer : all;
}

}  // namespace minesweeper
