#include "console/item_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console/chart_writer.hpp"
#include "console/ranking_writer.hpp"
#include "console/table_writer.hpp"
#include "engine/text.hpp"
#include "view/overloaded.hpp"

namespace minesweeper::console {
namespace {

constexpr int labelColumns = 12;
constexpr int valueColumns = 10;
constexpr int keysColumns = 14;
constexpr int numberColumns = 17;
constexpr int settingColumns = 26;

void writeCentred(Canvas& canvas, TerminalRect rect, std::string_view text, Style style) {
    canvas.fill(rect, ' ', style);
    canvas.text(dropColumns(rect, std::max(0, (rect.width - canvas.widthOf(text)) / 2)), text, style);
}

void writeParagraph(Canvas& canvas, TerminalRect rect, std::string_view text, Style style) {
    int line = 0;
    for (const std::string& part : canvas.wrap(text, rect.width)) {
        canvas.text(lineOf(rect, line), part, style);
        ++line;
    }
}

/// Writes the label, and returns what is left for its control.
TerminalRect afterLabel(Canvas& canvas, TerminalRect rect, const std::string& label) {
    rect = lineOf(rect, 0);
    if (label.empty()) return rect;
    const int width = std::max(canvas.text(rect, label) + 1, std::min(17, rect.width - settingColumns));
    return dropColumns(rect, width);
}

Style focusedStyle(const ItemContext& context, view::Tone tone = view::Tone::Plain) {
    Style style = styleOf(tone);
    style.isReversed = context.hasFocus();
    return style;
}

/// Writes a bracket at each end, and returns what lies between them.
TerminalRect writeBrackets(Canvas& canvas, TerminalRect rect, Style style) {
    canvas.fill(rect, ' ', style);
    canvas.fill({rect.x, rect.y, 1}, '[', style);
    canvas.fill({rect.x + rect.width - 1, rect.y, 1}, ']', style);
    return {rect.x + 1, rect.y, rect.width - 2};
}

void writeButton(const ItemContext& context, const view::Button& button) {
    if (button.label.empty()) return;
    const Style style = focusedStyle(context, button.onChoose ? button.tone : view::Tone::Quiet);
    writeCentred(context.canvas(), writeBrackets(context.canvas(), lineOf(context.rect(), 0), style), button.label,
                 style);
}

void writeBanner(const ItemContext& context, const view::Card& card) {
    Canvas& canvas = context.canvas();
    TerminalRect first = lineOf(context.rect(), 0);
    const bool hasAction = !card.action.text.empty();
    const view::Text& atRight = hasAction ? card.action : card.note;
    const TerminalRect right = dropColumns(first, first.width - canvas.widthOf(atRight.text) - (hasAction ? 4 : 0));
    first.width -= right.width + 1;
    if (hasAction) {
        const Style style = focusedStyle(context, atRight.tone);
        writeCentred(canvas, writeBrackets(canvas, right, style), atRight.text, style);
    } else {
        canvas.text(right, atRight.text, styleOf(atRight.tone));
    }
    canvas.text(first, card.title, {.isBold = true, .isReversed = context.hasFocus() && !hasAction});
    writeParagraph(canvas, lineOf(context.rect(), 1), card.detail,
                   styleOf(card.isDone ? view::Tone::Good : view::Tone::Quiet));
}

void writeCard(const ItemContext& context, const view::Card& card) {
    Canvas& canvas = context.canvas();
    const TerminalRect rect = context.rect();
    if (card.shape == view::Card::Shape::Banner) return writeBanner(context, card);
    if (card.shape == view::Card::Shape::Small) {
        canvas.text(rect, (card.isDone ? "+ " : "  ") + card.title,
                    focusedStyle(context, card.isDone ? view::Tone::Good : view::Tone::Plain));
        return;
    }
    const Style title{.isBold = true, .isReversed = context.hasFocus()};
    canvas.fill(lineOf(rect, 0), ' ', title);
    canvas.text(rect, fmt::format("{} {}", card.digit, card.title), title);
    const TerminalRect detail = dropColumns(lineOf(rect, 1), 2);
    canvas.text(detail, canvas.widthOf(card.detail) <= detail.width ? card.detail
                                                                    : card.detail.substr(0, card.detail.find(" · ")));
    canvas.text(dropColumns(lineOf(rect, 2), 2), card.note.text, styleOf(card.note.tone));
}

TerminalRect rectOfList(Canvas& canvas, TerminalRect rect, const view::PickList& list) {
    if (list.hasLabelInside) return lineOf(rect, 0);
    TerminalRect listRect = afterLabel(canvas, rect, list.label);
    if (!list.label.empty()) listRect.width = std::min(listRect.width, settingColumns + 6);
    return listRect;
}

void writePickList(const ItemContext& context, const view::PickList& list) {
    Canvas& canvas = context.canvas();
    const Style style = focusedStyle(context);
    TerminalRect inside = writeBrackets(canvas, rectOfList(canvas, context.rect(), list), style);
    canvas.text(dropColumns(inside, inside.width - 1), "v", style);
    inside.width -= 2;
    canvas.text(inside, list.closedText(), style);
}

void writeSegments(const ItemContext& context, const view::Segments& segments) {
    const TerminalRect rect = context.rect();
    const auto count = static_cast<int>(segments.options.size());
    for (int index = 0; index < count; ++index) {
        const TerminalRect part{rect.x + rect.width * index / count, rect.y, rect.width / count};
        const bool isChosen = index == segments.chosen;
        context.canvas().text(part, (isChosen ? "(o) " : "( ) ") + segments.options[index],
                              {.isBold = isChosen, .isReversed = isChosen && context.hasFocus()});
        if (isChosen && context.hasFocus()) context.canvas().fill({part.x - 1, part.y, 1}, '*', {.isBold = true});
        context.onClick(part, view::Pick{index});
    }
}

void writeBar(Canvas& canvas, TerminalRect rect, double fraction, char end) {
    const auto filled = static_cast<int>(fraction * (rect.width - 1));
    canvas.fill(rect, '-', {TerminalColour::Grey});
    canvas.fill({rect.x, rect.y, filled}, '=', styleOf(view::Tone::Accent));
    canvas.fill({rect.x + filled, rect.y, 1}, end, styleOf(view::Tone::Accent));
}

void writeSlider(const ItemContext& context, const view::Slider& slider) {
    Canvas& canvas = context.canvas();
    TerminalRect track = afterLabel(canvas, context.rect(), slider.label);
    if (!slider.value.empty()) {
        track.width -= 6;
        canvas.text({track.x + track.width + 1, track.y, 5}, slider.value, focusedStyle(context));
    }
    writeBar(canvas, track, slider.fraction, 'O');
    for (const view::SliderMark& mark : slider.marks) {
        const auto column = static_cast<int>(mark.from * (track.width - 1));
        if (column != static_cast<int>(slider.fraction * (track.width - 1)))
            canvas.fill({track.x + column, track.y, 1}, mark.tone == view::Tone::Bad ? '!' : '~', styleOf(mark.tone));
    }
    context.onClick(track, view::Slide{});
}

/// A text that is too long shows the part before its caret.
void writeTyped(const ItemContext& context, TerminalRect inside, const std::string& text, Style style) {
    Canvas& canvas = context.canvas();
    std::u32string characters = decodeUtf8(text);
    const view::AtCaret* const at = context.focusOn<view::AtCaret>();
    std::size_t caret = at != nullptr ? std::min<std::size_t>(at->index, characters.size()) : characters.size();
    const std::size_t surelyHidden = caret - std::min<std::size_t>(caret, std::max(0, inside.width));
    characters.erase(0, surelyHidden);
    caret -= surelyHidden;
    while (caret > 0 && canvas.widthOf(toUtf8(characters.substr(0, caret))) >= inside.width) {
        characters.erase(0, 1);
        --caret;
    }
    style.isReversed = context.hasFocus() && at == nullptr;
    canvas.text(inside, canvas.cutToFit(toUtf8(characters), inside.width), style);
    if (context.hasFocus())
        context.putCaretAt({inside.x + canvas.widthOf(toUtf8(characters.substr(0, caret))), inside.y});
}

void writeTextField(const ItemContext& context, const view::TextField& field) {
    const TerminalRect inside =
        writeBrackets(context.canvas(), lineOf(context.rect(), 0), {.isBold = context.hasFocus()});
    if (field.text.empty()) context.canvas().text(inside, field.hint, styleOf(view::Tone::Quiet));
    writeTyped(context, inside, field.text, {});
}

void writeNumberField(const ItemContext& context, const view::NumberField& field) {
    Canvas& canvas = context.canvas();
    const TerminalRect rect = context.rect();
    const TerminalRect controls = dropColumns(rect, rect.width - numberColumns);
    const TerminalRect less{controls.x, rect.y, 2};
    const TerminalRect more = dropColumns(controls, numberColumns - 2);
    canvas.text({rect.x, rect.y, rect.width - numberColumns}, field.label);
    canvas.text(less, "-");
    canvas.text(more, " +");
    writeTyped(context, writeBrackets(canvas, {controls.x + 2, rect.y, numberColumns - 4}, {}), field.text,
               styleOf(field.isWrong ? view::Tone::Bad : view::Tone::Plain));
    context.onClick(less, view::Step{-1});
    context.onClick(more, view::Step{1});
}

/// Writes the value under the label, or beside it if `rect` has only one line.
void writeLabelAndValue(Canvas& canvas, TerminalRect rect, const view::Fact& fact) {
    const int taken = canvas.text(rect, fact.label, styleOf(view::Tone::Quiet));
    canvas.text(rect.height > 1 ? lineOf(rect, 1) : dropColumns(rect, taken + 1), fact.value, {.isBold = true});
}

void writeFact(Canvas& canvas, TerminalRect rect, const view::Fact& fact) {
    switch (fact.style) {
        case view::Fact::Style::Stacked: writeLabelAndValue(canvas, rect, fact); break;
        case view::Fact::Style::Card:
            writeLabelAndValue(canvas, lineOf(rect, 0), fact);
            canvas.text(lineOf(rect, 1), fact.note, styleOf(view::Tone::Quiet));
            break;
        case view::Fact::Style::Line:
            canvas.text({rect.x, rect.y, labelColumns}, fact.label);
            canvas.text({rect.x + labelColumns, rect.y, valueColumns - 1}, fact.value, {.isBold = true});
            writeParagraph(canvas, dropColumns(rect, labelColumns + valueColumns), fact.about,
                           styleOf(view::Tone::Quiet));
            break;
        case view::Fact::Style::Key:
            canvas.text({rect.x, rect.y, keysColumns}, fact.label, styleOf(view::Tone::Accent));
            writeParagraph(canvas, dropColumns(rect, keysColumns), fact.value, {});
            break;
    }
}

/// Whether two items look alike. Facts do only if they have the same style.
bool isSameKind(const view::Item& one, const view::Item& other) {
    if (one.kind.index() != other.kind.index()) return false;
    if (one.as<view::Card>() != nullptr) return one.as<view::Card>()->shape == other.as<view::Card>()->shape;
    return one.as<view::Fact>() == nullptr || one.as<view::Fact>()->style == other.as<view::Fact>()->style;
}

}  // namespace

int ConsoleItemMetrics::leastWidthOf(const view::Item& item) const {
    const auto width = [this](const std::string& text) { return canvas_->widthOf(text); };
    const view::Overloaded least{
        [&](const view::Text& text) { return std::min(width(text.text), 24); },
        [&](const view::Heading& heading) { return width(heading.text); },
        [&](const view::Space&) { return -1; },
        [&](const view::Button& button) {
            return std::max(width(button.label), width(button.otherLabel)) + (item.weight == 0 ? 4 : 2);
        },
        [&](const view::Card& card) {
            return std::max(width(card.title), card.shape == view::Card::Shape::Tile ? width(card.detail) : 0) + 2;
        },
        [&](const view::PickList& list) {
            if (list.hasLabelInside) return width(list.closedText()) + 4;
            if (!list.label.empty()) return width(list.label) + settingColumns;
            return std::min(24, width(list.options[list.chosen]) + 4);
        },
        [&](const view::Switch& toggle) { return width(toggle.label) + 4; },
        [&](const view::Slider& slider) { return width(slider.label) + 16; },
        [&](const view::TextField& field) { return width(field.hint) + 3; },
        [&](const view::NumberField& field) { return width(field.label) + numberColumns + 1; },
        [&](const view::Fact& fact) {
            if (fact.style == view::Fact::Style::Line) return 20;
            if (fact.style == view::Fact::Style::Key) return keysColumns + 16;
            const int sideBySide = width(fact.label) + 1 + width(fact.value);
            if (fact.style == view::Fact::Style::Card) return std::max(sideBySide, width(fact.note));
            return spacing_ == Spacing::Strip ? sideBySide : std::max(width(fact.label), width(fact.value));
        },
        [&](const view::Ranking& ranking) { return minWidthOfRanking(*canvas_, ranking); },
        [&](const view::Chart& chart) { return chart.isSmall ? 20 : 36; },
        [&](const view::Segments& segments) {
            int widest = 0;
            for (const std::string& option : segments.options) widest = std::max(widest, width(option));
            return (widest + 5) * static_cast<int>(segments.options.size());
        },
        [&](const auto&) { return 20; },
    };
    return 1 + std::visit(least, item.kind);
}

int ConsoleItemMetrics::heightOf(const view::Item& item, int width) const {
    const auto lines = [&](const std::string& text, int indent) {
        return static_cast<int>(canvas_->wrap(text, width - 1 - indent).size());
    };
    const view::Overloaded height{
        [&](const view::Text& text) { return lines(text.text, 0); },
        [&](const view::Card& card) {
            if (card.shape == view::Card::Shape::Banner) return 1 + lines(card.detail, 0);
            return card.shape == view::Card::Shape::Tile ? 3 : 1;
        },
        [&](const view::Ranking& ranking) { return heightOfRanking(ranking); },
        [&](const view::Fact& fact) {
            if (fact.style == view::Fact::Style::Line) return lines(fact.about, labelColumns + valueColumns);
            if (fact.style == view::Fact::Style::Key) return lines(fact.value, keysColumns);
            return fact.style == view::Fact::Style::Stacked && spacing_ == Spacing::Strip ? 1 : 2;
        },
        [&](const view::Table&) { return 4; },
        [&](const view::Chart& chart) {
            if (spacing_ == Spacing::Strip) return 1;
            return chart.isSmall ? 5 : 8;
        },
        [&](const view::BoardSample& sample) { return sample.position.grid().height; },
        [&](const auto&) { return 1; },
    };
    return std::visit(height, item.kind);
}

int ConsoleItemMetrics::gapBetween(const view::Item& above, const view::Item& below) const {
    if (spacing_ == Spacing::Grouped && below.as<view::Heading>() != nullptr) return 1;
    if (spacing_ != Spacing::Roomy || above.as<view::Heading>() != nullptr) return 0;
    return !isSameKind(above, below) || below.as<view::Chart>() != nullptr ? 1 : 0;
}

void writeItem(const ItemContext& context, const view::Item& item, GlyphStyle glyphs, int& firstRow) {
    Canvas& canvas = context.canvas();
    const TerminalRect rect = context.rect();
    if (item.takesFocus() && item.as<view::Table>() == nullptr) context.onClick(rect, view::Choose{});
    const bool placesOwnStar = item.as<view::Table>() != nullptr || item.as<view::Segments>() != nullptr ||
                               item.as<view::Ranking>() != nullptr;
    if (context.hasFocus() && !placesOwnStar) canvas.fill({rect.x - 1, rect.y, 1}, '*', {.isBold = true});
    const view::Overloaded write{
        [&](const view::Text& text) { writeParagraph(canvas, rect, text.text, styleOf(text.tone)); },
        [&](const view::Heading& heading) {
            canvas.text(rect, heading.text, {TerminalColour::Grey, true});
        },
        [&](const view::Headline& headline) { canvas.text(rect, headline.text, {.isBold = true}); },
        [&](const view::Space&) {},
        [&](const view::Button& button) { writeButton(context, button); },
        [&](const view::Section& section) {
            canvas.text(rect, section.label,
                        focusedStyle(context, section.isOpen ? view::Tone::Accent : view::Tone::Plain));
        },
        [&](const view::Card& card) { writeCard(context, card); },
        [&](const view::PickList& list) { writePickList(context, list); },
        [&](const view::Segments& segments) { writeSegments(context, segments); },
        [&](const view::Switch& toggle) {
            canvas.text(rect, (toggle.isOn ? "[x] " : "[ ] ") + toggle.label, focusedStyle(context));
        },
        [&](const view::Slider& slider) { writeSlider(context, slider); },
        [&](const view::ProgressBar& bar) { writeBar(canvas, lineOf(rect, 0), bar.fraction, '='); },
        [&](const view::TextField& field) { writeTextField(context, field); },
        [&](const view::NumberField& field) { writeNumberField(context, field); },
        [&](const view::Fact& fact) { writeFact(canvas, rect, fact); },
        [&](const view::Ranking& ranking) { writeRanking(context, ranking); },
        [&](const view::Table& table) { writeTable(context, table, firstRow); },
        [&](const view::Chart& chart) { writeChart(context, chart); },
        [&](const view::BoardSample& sample) {
            writePosition(canvas, {rect.x, rect.y}, sample.position, glyphs);
        },
    };
    std::visit(write, item.kind);
}

void writeOpenList(const ItemContext& context, const view::PickList& list, int highlighted) {
    Canvas& canvas = context.canvas();
    const TerminalPoint size = canvas.size();
    const TerminalRect closed = rectOfList(canvas, context.rect(), list);
    const auto count = static_cast<int>(list.options.size());
    int width = closed.width;
    for (const std::string& option : list.options) width = std::max(width, canvas.widthOf(option) + 4);
    width = std::min(width, size.x);
    const int shown = std::max(1, std::min(count, size.y - 4));
    const int first = std::clamp(highlighted - shown / 2, 0, count - shown);
    const TerminalRect frame{std::min(closed.x, size.x - width),
                             std::max(1, std::min(closed.y + 1, size.y - 3 - shown)), width, shown + 2};

    context.onClick({0, 0, size.x, size.y}, view::Pick{-1});
    const Style edge = styleOf(view::Tone::Quiet);
    canvas.box(frame, edge);
    const TerminalRect sides{frame.x + 1, frame.y, width - 2};
    if (first > 0) canvas.fill(sides, '^', edge);
    if (first + shown < count) canvas.fill(lineOf(sides, shown + 1), 'v', edge);
    for (int index = first; index < first + shown; ++index) {
        const TerminalRect line{frame.x + 1, frame.y + 1 + index - first, width - 2};
        const Style style{index == list.chosen ? TerminalColour::Orange : TerminalColour::Default, index == list.chosen,
                          index == highlighted};
        canvas.fill(line, ' ', style);
        canvas.text(line, (index == highlighted ? "*" : " ") + list.options[index], style);
        context.onClick(line, view::Pick{index});
    }
}

}  // namespace minesweeper::console
