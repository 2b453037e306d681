#include "view/focus.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "view/focus_order.hpp"
#include "view/overloaded.hpp"

namespace minesweeper::view {
namespace {

constexpr int linesToAPage = 10;

int clampedIndex(int index, std::size_t count) { return std::max(0, std::min(index, static_cast<int>(count) - 1)); }

void selectRow(const Table& table, int row) { table.onSelect(clampedIndex(row, table.rowCount)); }

void stepItem(const Item& item, int steps) {
    if (const auto* const number = item.as<NumberField>()) number->onStep(steps);
    if (const auto* const slider = item.as<Slider>(); slider != nullptr && slider->onStep) slider->onStep(steps);
}

void pickIn(const Item& item, int index) {
    const auto pickOption = [index](const auto& several) {
        if (index >= 0 && index < std::ssize(several.options)) several.onPick(index);
    };
    if (const auto* const list = item.as<PickList>()) pickOption(*list);
    if (const auto* const segments = item.as<Segments>()) pickOption(*segments);
    if (const auto* const table = item.as<Table>()) selectRow(*table, index);
    if (const auto* const chart = item.as<Chart>(); chart != nullptr && chart->onOpen && item.takesFocus())
        chart->onOpen(clampedIndex(index, chart->pointCount()));
    if (const auto* const ranking = item.as<Ranking>(); ranking != nullptr && item.takesFocus()) {
        const int row = clampedIndex(index, ranking->rows.size());
        if (ranking->rows[row].leadsOn) ranking->onOpen(row);
    }
}

void editField(const Item& item, const std::string& text) {
    if (const auto* const field = item.as<TextField>(); field != nullptr && field->text != text) field->onEdit(text);
    if (const auto* const field = item.as<NumberField>(); field != nullptr && field->text != text) field->onEdit(text);
}

/// Nothing unless the focus is in a field.
std::optional<std::string> textInField(const Page& page) {
    if (const auto* const field = page.focused<TextField>()) return field->text;
    if (const auto* const field = page.focused<NumberField>()) return field->text;
    return std::nullopt;
}

/// A page that is only there to be read scrolls with the arrows.
bool hasNothingToFocusInBody(const Page& page) {
    return std::ranges::none_of(focusablePlaces(page), [](ItemPlace place) { return place.part == Part::Body; });
}

/// At first, the latest.
int pointOf(const FocusDetail& inside, const Chart& chart) {
    const auto* const point = std::get_if<OnPoint>(&inside);
    return clampedIndex(point != nullptr ? point->index : chart.pointCount(), chart.pointCount());
}

int rowOf(const FocusDetail& inside, const Ranking& ranking) {
    const auto* const row = std::get_if<OnPoint>(&inside);
    return clampedIndex(row != nullptr ? row->index : 0, ranking.rows.size());
}

}  // namespace

void Focus::mark(Page& page) const {
    page.linesScrolled = linesScrolled_;
    page.focus = firstFocusOn(page);
    if (page.focus && place_) {
        page.focus = std::ranges::min(focusablePlaces(page), {}, [&](ItemPlace place) {
            return std::tuple(place.part != place_->part, std::abs(place.row - place_->row),
                              std::abs(place.index - place_->index));
        });
    }
    page.inside = page.focus == place_ ? inside_ : OnItem{};
    if (const auto* const chart = page.focused<Chart>()) page.inside = OnPoint{pointOf(page.inside, *chart)};
    if (const auto* const ranking = page.focused<Ranking>()) page.inside = OnPoint{rowOf(page.inside, *ranking)};
}

void Focus::moveTo(ItemPlace place) {
    if (place_ != place) inside_ = OnItem{};
    place_ = place;
}

LineEditor Focus::editorOf(const std::string& text) const {
    const auto* const caret = std::get_if<AtCaret>(&inside_);
    return {text, caret != nullptr ? std::optional(caret->index) : std::nullopt};
}

bool Focus::type(KeyPress press, std::optional<Action> action, const Page& page) {
    const std::optional<std::string> text = textInField(page);
    if (!text || !page.focus) return false;
    if (page.focused<NumberField>() != nullptr && leavesNumberField(press, action)) return false;
    moveTo(*page.focus);
    LineEditor editor = editorOf(*text);
    if (!editor.press(press)) return false;
    inside_ = AtCaret{editor.caret()};
    editField(*page.at(*page.focus), editor.text());
    return true;
}

bool Focus::paste(std::string_view text, const Page& page) {
    const std::optional<std::string> before = textInField(page);
    if (!before || !page.focus) return false;
    moveTo(*page.focus);
    LineEditor editor = editorOf(*before);
    editor.insert(text);
    inside_ = AtCaret{editor.caret()};
    editField(*page.at(*page.focus), editor.text());
    return true;
}

bool Focus::pressShortcut(KeyPress press, const Page& page) {
    if (press.isRepeat || (press.modifier != Modifier::None && press.modifier != Modifier::Shift)) return false;
    for (const ItemPlace place : focusablePlaces(page)) {
        const Button* const button = page.at(place)->as<Button>();
        if (button != nullptr && button->shortcut == press.key) {
            choose(*page.at(place));
            return true;
        }
    }
    return false;
}

bool Focus::actInList(Action action, const Page& page) {
    const auto* const option = std::get_if<OnOption>(&page.inside);
    if (option == nullptr || !page.focus) return false;
    if (const std::optional<Direction> way = directionOf(action)) {
        scroll(way->down, page);
    } else if (action == Action::PageUp || action == Action::PageDown) {
        scroll(action == Action::PageUp ? -linesToAPage : linesToAPage, page);
    } else if (action == Action::Confirm || action == Action::Reveal) {
        use({*page.focus, Pick{option->index}}, page);
    } else {
        inside_ = OnItem{};
    }
    return true;
}

void Focus::act(Action action, const Page& page) {
    if (action == Action::PageUp || action == Action::PanUp) scroll(-linesToAPage, page);
    if (action == Action::PageDown || action == Action::PanDown) scroll(linesToAPage, page);
    if (!page.focus) return;

    const ItemPlace place = *page.focus;
    if (action == Action::Confirm || action == Action::Reveal) {
        moveTo(place);
        confirm(place, page);
    } else if (action == Action::NextWork || action == Action::PreviousWork) {
        moveTo(nextInOrder(page, place, action == Action::NextWork ? 1 : -1));
    } else if (const std::optional<Direction> way = directionOf(action)) {
        moveTo(place);
        go(*way, place, page);
    } else if (const std::optional<Direction> far = directionOf(action, &Way::jump)) {
        moveTo(place);
        jump(*far, *page.at(place));
    }
}

void Focus::use(const UseItem& input, const Page& page) {
    const Item* const item = page.at(input.place);
    if (item == nullptr) return;
    if (item->takesFocus()) {
        place_ = input.place;
        inside_ = OnItem{};
    }
    const Overloaded apply{
        [](TakeFocus) {},
        [&](Choose) { choose(*item); },
        [&](Pick pick) {
            if (item->as<Chart>() != nullptr || item->as<Ranking>() != nullptr) inside_ = OnPoint{pick.index};
            pickIn(*item, pick.index);
        },
        [&](Step step) { stepItem(*item, step.steps); },
        [&](const Edit& edit) { editField(*item, edit.text); },
        [&](SortBy by) {
            const Table* const table = item->as<Table>();
            if (table != nullptr && table->sorting) table->onSort(clampedIndex(by.column, table->columns.size()));
        },
        [&](Slide slide) {
            if (const auto* const slider = item->as<Slider>()) slider->onSlide(std::clamp(slide.fraction, 0.0, 1.0));
        },
    };
    std::visit(apply, input.use);
}

void Focus::scroll(int lines, const Page& page) {
    const auto* const option = std::get_if<OnOption>(&page.inside);
    if (const auto* const list = page.focused<PickList>(); list != nullptr && option != nullptr) {
        inside_ = OnOption{clampedIndex(option->index + lines, list->options.size())};
        return;
    }
    for (const ItemPlace place : focusablePlaces(page)) {
        if (const auto* const table = page.at(place)->as<Table>()) {
            use({place, Pick{table->selected + lines}}, page);
            return;
        }
    }
    linesScrolled_ += lines;
}

/// Enter does what a click does, except where a click only takes the focus or aims at a part.
void Focus::confirm(ItemPlace place, const Page& page) {
    const Item& item = *page.at(place);
    const Overloaded enter{
        [&](const Section&) {
            arriveAt(neighbourOf(page, place, {1, 0}), page);
        },
        [&](const Segments& segments) {
            segments.onPick((segments.chosen + 1) % static_cast<int>(segments.options.size()));
        },
        [&](const NumberField& field) {
            if (field.onEnter) field.onEnter();
        },
        [&](const TextField& field) {
            inside_ = OnItem{};
            if (field.onEnter) {
                field.onEnter();
            } else {
                arriveAt(neighbourOf(page, place, {0, 1}), page);
            }
        },
        [&](const Table& table) {
            if (const auto* const header = std::get_if<OnHeader>(&inside_)) {
                table.onSort(header->column);
            } else {
                table.onOpen();
            }
        },
        [&](const Chart& chart) { pickIn(item, pointOf(inside_, chart)); },
        [&](const Ranking& ranking) { pickIn(item, rowOf(inside_, ranking)); },
        [&](const auto&) { choose(item); },
    };
    std::visit(enter, item.kind);
}

void Focus::choose(const Item& item) {
    if (!item.takesFocus()) return;
    const Overloaded click{
        [](const Button& button) { button.onChoose(); },
        [](const Card& card) { card.onChoose(); },
        [](const Section& section) {
            if (!section.isOpen) section.onOpen();
        },
        [](const Switch& toggle) { toggle.onSet(!toggle.isOn); },
        [](const Table& table) { table.onOpen(); },
        [this](const PickList& list) { inside_ = OnOption{list.chosen}; },
        [](const auto&) {},
    };
    std::visit(click, item.kind);
}

void Focus::go(Direction way, ItemPlace from, const Page& page) {
    if (goInside(way, *page.at(from))) return;
    if (way.down != 0 && from.part == Part::Foot && hasNothingToFocusInBody(page)) linesScrolled_ += 3 * way.down;
    arriveAt(neighbourOf(page, from, way), page);
}

void Focus::jump(Direction way, const Item& item) {
    if (way.across != 0) stepItem(item, 10 * way.across);
    if (const auto* const chart = item.as<Chart>())
        inside_ = OnPoint{pointOf(inside_, *chart) + way.across * (chart->pointCount() / 10 + 1)};
    const Table* const table = item.as<Table>();
    if (table == nullptr || way.down == 0) return;
    inside_ = OnItem{};
    selectRow(*table, way.down * table->rowCount);
}

bool Focus::goInside(Direction way, const Item& item) {
    if (const auto* const table = item.as<Table>()) return goInTable(way, *table);
    if (const auto* const ranking = item.as<Ranking>())
        return way.down != 0 && goToPoint(rowOf(inside_, *ranking) + way.down, static_cast<int>(ranking->rows.size()));
    if (way.across == 0) return false;
    if (const auto* const segments = item.as<Segments>()) {
        const int next = segments->chosen + way.across;
        pickIn(item, next);
        return next >= 0;
    }
    if (const auto* const chart = item.as<Chart>())
        return goToPoint(pointOf(inside_, *chart) + way.across, chart->pointCount());
    if (item.as<Slider>() == nullptr && item.as<NumberField>() == nullptr) return false;
    inside_ = OnItem{};
    stepItem(item, way.across);
    return true;
}

bool Focus::goToPoint(int index, int count) {
    if (index < 0 || index >= count) return false;
    inside_ = OnPoint{index};
    return true;
}

// Above the first row are the headers, if they sort.
bool Focus::goInTable(Direction way, const Table& table) {
    if (const auto* const header = std::get_if<OnHeader>(&inside_)) {
        const int column = header->column + way.across;
        if (way.down < 0 || column < 0) return false;
        inside_ = OnHeader{clampedIndex(column, table.columns.size())};
        if (way.down > 0) inside_ = OnItem{};
        return true;
    }
    const int row = table.selected + way.down;
    if (row < 0 && table.sorting) {
        inside_ = OnHeader{table.sorting->column};
        return true;
    }
    if (way.down == 0 || row < 0 || row >= table.rowCount) return false;
    table.onSelect(row);
    return true;
}

void Focus::arriveAt(ItemPlace place, const Page& page) {
    moveTo(place);
    if (page.at(place)->as<Section>() != nullptr) choose(*page.at(place));
}

bool leavesNumberField(KeyPress press, std::optional<Action> action) {
    if (press.key == Key::Home || press.key == Key::End) return false;
    return action && (directionOf(*action) || directionOf(*action, &Way::jump));
}

std::string aboutFocus(const Page& page) {
    const auto* const table = page.focused<Table>();
    const auto* const header = std::get_if<OnHeader>(&page.inside);
    if (table != nullptr && header != nullptr)
        return table->columns[clampedIndex(header->column, table->columns.size())].about;
    if (const auto* const ranking = page.focused<Ranking>()) return ranking->rows[rowOf(page.inside, *ranking)].about;
    if (const auto* const card = page.focused<Card>(); card != nullptr && card->shape == Card::Shape::Small)
        return card->detail;
    const auto* const chart = page.focused<Chart>();
    return chart != nullptr ? chart->aboutPoint(pointOf(page.inside, *chart)) : "";
}

}  // namespace minesweeper::view
