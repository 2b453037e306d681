#include "console/item_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console/chart_writer.hpp"
#include "console/ranking_writer.hpp"
#include "console/table_writer.hpp"
#include "engine/text.hpp"
#include "view/overloaded.hpp"

namespace minesweeper {
namespace {

constexpr int labelColumns = 12;
constexpr int valueColumns = 10;
constexpr int keysColumns = 14;
constexpr int numberColumns = 17;
constexpr int settingColumns = 26;

void writeCentred(Canvas& canvas, Area area, std::string_view text, Style style) {
    canvas.fill(area, ' ', style);
    canvas.text(after(area, std::max(0, (area.width - canvas.widthOf(text)) / 2)), text, style);
}

void writeParagraph(Canvas& canvas, Area area, std::string_view text, Style style) {
    int line = 0;
    for (const std::string& part : canvas.wrap(text, area.width)) {
        canvas.text(lineOf(area, line), part, style);
        ++line;
    }
}

/// Writes the label, and returns what is left for its control.
Area afterLabel(Canvas& canvas, Area area, const std::string& label) {
    area = lineOf(area, 0);
    if (label.empty()) return area;
    const int width = std::max(canvas.text(area, label) + 1, std::min(17, area.width - settingColumns));
    return after(area, width);
}

Style focusedStyle(const Sheet& sheet, Tone tone = Tone::Plain) {
    Style style = styleOf(tone);
    style.isReversed = sheet.hasFocus();
    return style;
}

/// Writes a bracket at each end, and returns what lies between them.
Area writeBrackets(Canvas& canvas, Area area, Style style) {
    canvas.fill(area, ' ', style);
    canvas.fill({area.x, area.y, 1}, '[', style);
    canvas.fill({area.x + area.width - 1, area.y, 1}, ']', style);
    return {area.x + 1, area.y, area.width - 2};
}

void writeButton(const Sheet& sheet, const Button& button) {
    if (button.label.empty()) return;
    const Style style = focusedStyle(sheet, button.onChoose ? button.tone : Tone::Quiet);
    writeCentred(sheet.canvas(), writeBrackets(sheet.canvas(), lineOf(sheet.area(), 0), style), button.label, style);
}

void writeCard(const Sheet& sheet, const Card& card) {
    Canvas& canvas = sheet.canvas();
    const Area area = sheet.area();
    const Style title{.isBold = true, .isReversed = sheet.hasFocus()};
    canvas.fill(lineOf(area, 0), ' ', title);
    canvas.text(area, fmt::format("{} {}", card.digit, card.title), title);
    canvas.text(after(lineOf(area, 1), 2), card.detail);
    canvas.text(after(lineOf(area, 2), 2), card.note.text, styleOf(card.note.tone));
}

Area boxOfList(Canvas& canvas, Area area, const PickList& list) {
    Area box = afterLabel(canvas, area, list.label);
    if (!list.label.empty()) box.width = std::min(box.width, settingColumns + 6);
    return box;
}

void writePickList(const Sheet& sheet, const PickList& list) {
    Canvas& canvas = sheet.canvas();
    const Style style = focusedStyle(sheet);
    Area inside = writeBrackets(canvas, boxOfList(canvas, sheet.area(), list), style);
    canvas.text(after(inside, inside.width - 1), "v", style);
    inside.width -= 2;
    canvas.text(inside, list.options[list.chosen], style);
}

void writeSegments(const Sheet& sheet, const Segments& segments) {
    const Area area = sheet.area();
    const auto count = static_cast<int>(segments.options.size());
    for (int index = 0; index < count; ++index) {
        const Area part{area.x + area.width * index / count, area.y, area.width / count};
        const bool isChosen = index == segments.chosen;
        sheet.canvas().text(part, (isChosen ? "(o) " : "( ) ") + segments.options[index],
                            {.isBold = isChosen, .isReversed = isChosen && sheet.hasFocus()});
        if (isChosen && sheet.hasFocus()) sheet.canvas().fill({part.x - 1, part.y, 1}, '*', {.isBold = true});
        sheet.onClick(part, Pick{index});
    }
}

void writeBar(Canvas& canvas, Area area, double fraction, char end) {
    const auto filled = static_cast<int>(fraction * (area.width - 1));
    canvas.fill(area, '-', {Ink::Grey});
    canvas.fill({area.x, area.y, filled}, '=', styleOf(Tone::Accent));
    canvas.fill({area.x + filled, area.y, 1}, end, styleOf(Tone::Accent));
}

void writeSlider(const Sheet& sheet, const Slider& slider) {
    Canvas& canvas = sheet.canvas();
    Area track = afterLabel(canvas, sheet.area(), slider.label);
    if (!slider.value.empty()) {
        track.width -= 6;
        canvas.text({track.x + track.width + 1, track.y, 5}, slider.value, focusedStyle(sheet));
    }
    writeBar(canvas, track, slider.fraction, 'O');
    for (const SliderMark& mark : slider.marks) {
        const auto column = static_cast<int>(mark.from * (track.width - 1));
        if (column != static_cast<int>(slider.fraction * (track.width - 1)))
            canvas.fill({track.x + column, track.y, 1}, mark.tone == Tone::Bad ? '!' : '~', styleOf(mark.tone));
    }
    sheet.onClick(track, Slide{});
}

/// A text that is too long shows the part before its caret.
void writeTyped(const Sheet& sheet, Area inside, const std::string& text, Style style) {
    Canvas& canvas = sheet.canvas();
    std::u32string characters = toCharacters(text);
    const AtCaret* const at = sheet.focusOn<AtCaret>();
    std::size_t caret = at != nullptr ? std::min<std::size_t>(at->index, characters.size()) : characters.size();
    const std::size_t surelyHidden = caret - std::min<std::size_t>(caret, std::max(0, inside.width));
    characters.erase(0, surelyHidden);
    caret -= surelyHidden;
    while (caret > 0 && canvas.widthOf(toUtf8(characters.substr(0, caret))) >= inside.width) {
        characters.erase(0, 1);
        --caret;
    }
    style.isReversed = sheet.hasFocus() && at == nullptr;
    canvas.text(inside, canvas.cutToFit(toUtf8(characters), inside.width), style);
    if (sheet.hasFocus()) sheet.putCaretAt({inside.x + canvas.widthOf(toUtf8(characters.substr(0, caret))), inside.y});
}

void writeTextField(const Sheet& sheet, const TextField& field) {
    const Area inside = writeBrackets(sheet.canvas(), lineOf(sheet.area(), 0), {.isBold = sheet.hasFocus()});
    if (field.text.empty()) sheet.canvas().text(inside, field.hint, styleOf(Tone::Quiet));
    writeTyped(sheet, inside, field.text, {});
}

void writeNumberField(const Sheet& sheet, const NumberField& field) {
    Canvas& canvas = sheet.canvas();
    const Area area = sheet.area();
    const Area controls = after(area, area.width - numberColumns);
    const Area less{controls.x, area.y, 2};
    const Area more = after(controls, numberColumns - 2);
    canvas.text({area.x, area.y, area.width - numberColumns}, field.label);
    canvas.text(less, "-");
    canvas.text(more, " +");
    writeTyped(sheet, writeBrackets(canvas, {controls.x + 2, area.y, numberColumns - 4}, {}), field.text,
               styleOf(field.isWrong ? Tone::Bad : Tone::Plain));
    sheet.onClick(less, Step{-1});
    sheet.onClick(more, Step{1});
}

/// Writes the value under the label, or beside it if `area` has only one line.
void writeLabelAndValue(Canvas& canvas, Area area, const Fact& fact) {
    const int taken = canvas.text(area, fact.label, styleOf(Tone::Quiet));
    canvas.text(area.height > 1 ? lineOf(area, 1) : after(area, taken + 1), fact.value, {.isBold = true});
}

void writeFact(Canvas& canvas, Area area, const Fact& fact) {
    switch (fact.style) {
        case Fact::Style::Stacked: writeLabelAndValue(canvas, area, fact); break;
        case Fact::Style::Card:
            writeLabelAndValue(canvas, lineOf(area, 0), fact);
            canvas.text(lineOf(area, 1), fact.note, styleOf(Tone::Quiet));
            break;
        case Fact::Style::Line:
            canvas.text({area.x, area.y, labelColumns}, fact.label);
            canvas.text({area.x + labelColumns, area.y, valueColumns - 1}, fact.value, {.isBold = true});
            writeParagraph(canvas, after(area, labelColumns + valueColumns), fact.about, styleOf(Tone::Quiet));
            break;
        case Fact::Style::Key:
            canvas.text({area.x, area.y, keysColumns}, fact.label, styleOf(Tone::Accent));
            writeParagraph(canvas, after(area, keysColumns), fact.value, {});
            break;
    }
}

/// Whether two items look alike. Facts do only if they have the same style.
bool isSameKind(const Item& one, const Item& other) {
    if (one.kind.index() != other.kind.index()) return false;
    return one.as<Fact>() == nullptr || one.as<Fact>()->style == other.as<Fact>()->style;
}

}  // namespace

int ConsoleRuler::leastWidthOf(const Item& item) const {
    const auto width = [this](const std::string& text) { return canvas_->widthOf(text); };
    const Overloaded least{
        [&](const Text& text) { return std::min(width(text.text), 24); },
        [&](const Heading& heading) { return width(heading.text); },
        [&](const Space&) { return -1; },
        [&](const Button& button) { return width(button.label) + (item.weight == 0 ? 4 : 2); },
        [&](const Card& card) { return std::max(width(card.title), width(card.detail)) + 2; },
        [&](const PickList& list) {
            if (!list.label.empty()) return width(list.label) + settingColumns;
            return std::min(24, width(list.options[list.chosen]) + 4);
        },
        [&](const Switch& toggle) { return width(toggle.label) + 4; },
        [&](const Slider& slider) { return width(slider.label) + 16; },
        [&](const TextField& field) { return width(field.hint) + 3; },
        [&](const NumberField& field) { return width(field.label) + numberColumns + 1; },
        [&](const Fact& fact) {
            if (fact.style == Fact::Style::Line) return 20;
            if (fact.style == Fact::Style::Key) return keysColumns + 16;
            const int sideBySide = width(fact.label) + 1 + width(fact.value);
            if (fact.style == Fact::Style::Card) return std::max(sideBySide, width(fact.note));
            return fit_ == Fit::Strip ? sideBySide : std::max(width(fact.label), width(fact.value));
        },
        [&](const Ranking& ranking) { return leastColumnsOf(*canvas_, ranking); },
        [&](const Chart& chart) { return chart.isSmall ? 20 : 36; },
        [&](const Segments& segments) {
            int widest = 0;
            for (const std::string& option : segments.options) widest = std::max(widest, width(option));
            return (widest + 5) * static_cast<int>(segments.options.size());
        },
        [&](const auto&) { return 20; },
    };
    return 1 + std::visit(least, item.kind);
}

int ConsoleRuler::heightOf(const Item& item, int width) const {
    const auto lines = [&](const std::string& text, int indent) {
        return static_cast<int>(canvas_->wrap(text, width - 1 - indent).size());
    };
    const Overloaded height{
        [&](const Text& text) { return lines(text.text, 0); },
        [&](const Card&) { return 3; },
        [&](const Ranking& ranking) { return linesOfRanking(ranking); },
        [&](const Fact& fact) {
            if (fact.style == Fact::Style::Line) return lines(fact.about, labelColumns + valueColumns);
            if (fact.style == Fact::Style::Key) return lines(fact.value, keysColumns);
            return fact.style == Fact::Style::Stacked && fit_ == Fit::Strip ? 1 : 2;
        },
        [&](const Table&) { return 4; },
        [&](const Chart& chart) {
            if (fit_ == Fit::Strip) return 1;
            return chart.isSmall ? 5 : 8;
        },
        [&](const BoardSample& sample) { return sample.position.grid().height; },
        [&](const auto&) { return 1; },
    };
    return std::visit(height, item.kind);
}

int ConsoleRuler::gapBetween(const Item& above, const Item& below) const {
    if (fit_ == Fit::Grouped && below.as<Heading>() != nullptr) return 1;
    if (fit_ != Fit::Roomy || above.as<Heading>() != nullptr) return 0;
    return !isSameKind(above, below) || below.as<Chart>() != nullptr ? 1 : 0;
}

void writeItem(const Sheet& sheet, const Item& item, GlyphStyle glyphs, int& firstRow) {
    Canvas& canvas = sheet.canvas();
    const Area area = sheet.area();
    if (item.takesFocus() && item.as<Table>() == nullptr) sheet.onClick(area, Choose{});
    const bool placesOwnStar =
        item.as<Table>() != nullptr || item.as<Segments>() != nullptr || item.as<Ranking>() != nullptr;
    if (sheet.hasFocus() && !placesOwnStar) canvas.fill({area.x - 1, area.y, 1}, '*', {.isBold = true});
    const Overloaded write{
        [&](const Text& text) { writeParagraph(canvas, area, text.text, styleOf(text.tone)); },
        [&](const Heading& heading) {
            canvas.text(area, heading.text, {Ink::Grey, true});
        },
        [&](const Space&) {},
        [&](const Button& button) { writeButton(sheet, button); },
        [&](const Section& section) {
            canvas.text(area, section.label, focusedStyle(sheet, section.isOpen ? Tone::Accent : Tone::Plain));
        },
        [&](const Card& card) { writeCard(sheet, card); },
        [&](const PickList& list) { writePickList(sheet, list); },
        [&](const Segments& segments) { writeSegments(sheet, segments); },
        [&](const Switch& toggle) {
            canvas.text(area, (toggle.isOn ? "[x] " : "[ ] ") + toggle.label, focusedStyle(sheet));
        },
        [&](const Slider& slider) { writeSlider(sheet, slider); },
        [&](const ProgressBar& bar) { writeBar(canvas, lineOf(area, 0), bar.fraction, '='); },
        [&](const TextField& field) { writeTextField(sheet, field); },
        [&](const NumberField& field) { writeNumberField(sheet, field); },
        [&](const Fact& fact) { writeFact(canvas, area, fact); },
        [&](const Ranking& ranking) { writeRanking(sheet, ranking); },
        [&](const Table& table) { writeTable(sheet, table, firstRow); },
        [&](const Chart& chart) { writeChart(sheet, chart); },
        [&](const BoardSample& sample) {
            writePosition(canvas, {area.x, area.y}, sample.position, glyphs);
        },
    };
    std::visit(write, item.kind);
}

void writeOpenList(const Sheet& sheet, const PickList& list, int lit) {
    Canvas& canvas = sheet.canvas();
    const Place size = canvas.size();
    const Area closed = boxOfList(canvas, sheet.area(), list);
    const auto count = static_cast<int>(list.options.size());
    int width = closed.width;
    for (const std::string& option : list.options) width = std::max(width, canvas.widthOf(option) + 4);
    width = std::min(width, size.x);
    const int shown = std::max(1, std::min(count, size.y - 4));
    const int first = std::clamp(lit - shown / 2, 0, count - shown);
    const Area frame{std::min(closed.x, size.x - width), std::max(1, std::min(closed.y + 1, size.y - 3 - shown)), width,
                     shown + 2};

    sheet.onClick({0, 0, size.x, size.y}, Pick{-1});
    const Style edge = styleOf(Tone::Quiet);
    canvas.fill(frame, '|', edge);
    canvas.fill(lineOf(frame, 0), first > 0 ? '^' : '-', edge);
    canvas.fill(lineOf(frame, shown + 1), first + shown < count ? 'v' : '-', edge);
    for (int index = first; index < first + shown; ++index) {
        const Area line{frame.x + 1, frame.y + 1 + index - first, width - 2};
        const Style style{index == list.chosen ? Ink::Orange : Ink::Default, index == list.chosen, index == lit};
        canvas.fill(line, ' ', style);
        canvas.text(line, (index == lit ? "*" : " ") + list.options[index], style);
        sheet.onClick(line, Pick{index});
    }
}

}  // namespace minesweeper
