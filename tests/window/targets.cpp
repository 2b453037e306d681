#include "window/targets.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "view/overloaded.hpp"

namespace minesweeper {
namespace {

using Targets = std::vector<PressTarget>;

std::function<SDL_Point(Rect)> fromRight(int pixels) {
    return [pixels](Rect rect) { return SDL_Point{rect.x + rect.w - pixels, rect.y + rect.h / 2}; };
}

Targets targetsOfTable(const Table& table, ItemPlace place, Pointer pointer) {
    const bool hasCards = table.card && pointer == Pointer::Finger;
    const int height = hasCards ? 54 : pointer == Pointer::Finger ? 45 : 28;
    const auto inRow = [height, header = hasCards ? 0 : height](int row) {
        return [=](Rect rect) { return SDL_Point{rect.x + 30, rect.y + header + row * height + height / 2}; };
    };
    Targets targets;
    if (table.sorting && !hasCards) targets.push_back({"header", UseItem{place, SortBy{0}}, inRow(-1)});
    if (table.selected != 0) return targets;
    if (table.rowCount > 1) targets.push_back({"other row", UseItem{place, Pick{1}}, inRow(1)});
    targets.push_back({"selected row", UseItem{place}, inRow(0), pointer == Pointer::Mouse ? 2 : 1});
    return targets;
}

Targets targetsOfSegments(const Segments& segments, ItemPlace place) {
    Targets targets;
    const auto count = static_cast<int>(segments.options.size());
    for (int index = 0; index < count; ++index) {
        const auto inSegment = [=](Rect rect) {
            return middleOf({rect.x + rect.w * index / count, rect.y, rect.w / count, rect.h});
        };
        if (index != segments.chosen)
            targets.push_back({segments.options[index], UseItem{place, Pick{index}}, inSegment});
    }
    return targets;
}

Targets targetsOfItem(const Page& page, ItemPlace place, Pointer pointer) {
    const Item& item = *page.at(place);
    if (!item.takesFocus() && item.as<Slider>() == nullptr) return {};
    const UseItem choose{place};
    const bool hasFocus = page.focus == place;
    const Overloaded targets{
        [&](const Section& section) {
            return section.isOpen ? Targets{} : Targets{{section.label, choose}};
        },
        [&](const Card& card) {
            return Targets{{card.title, choose}};
        },
        [&](const Button& button) {
            return Targets{{button.label, choose}};
        },
        [&](const Switch& toggle) {
            return Targets{{toggle.label, choose}};
        },
        [&](const PickList& list) {
            const std::string name = list.label.empty() ? std::string(place.index + 1, '>') : list.label;
            return Targets{{name, choose, fromRight(30)}};
        },
        [&](const Segments& segments) { return targetsOfSegments(segments, place); },
        [&](const Slider& slider) {
            const bool isHigh = slider.fraction > 0.5;
            const int valueWidth = slider.value.empty() ? 0 : 64;
            return Targets{{"slider " + slider.label + std::string(place.row, '>'),
                            UseItem{place, Slide{isHigh ? 0.3 : 0.9}}, fromRight(valueWidth + (isHigh ? 90 : 12))}};
        },
        [&](const TextField& field) {
            return hasFocus ? Targets{} : Targets{{"field " + field.hint, choose}};
        },
        [&](const NumberField& field) {
            Targets parts{{field.label + " more", UseItem{place, Step{1}}, fromRight(15)}};
            if (!field.text.empty()) parts.push_back({field.label + " less", UseItem{place, Step{-1}}, fromRight(160)});
            if (!hasFocus) parts.push_back({field.label, choose, fromRight(88)});
            return parts;
        },
        [&](const Table& table) { return targetsOfTable(table, place, pointer); },
        [&](const Chart& chart) {
            return chart.onOpen ? Targets{{"chart " + chart.title, UseItem{place, Pick{0}}}} : Targets{};
        },
        [&](const Ranking& ranking) {
            // On the desktop a chart beside it may make it higher than its rows, and a phone may give it two titles.
            const bool isFirst = pointer == Pointer::Mouse && !ranking.title.empty();
            const auto inRow = [isFirst](Rect rect) {
                return SDL_Point{rect.x + 40, rect.y + (isFirst ? 46 : rect.h - 16)};
            };
            const int row = isFirst ? 0 : static_cast<int>(ranking.rows.size()) - 1;
            return Targets{{"ranking " + ranking.title, UseItem{place, Pick{row}}, inRow}};
        },
        [&](const auto&) -> Targets { throw std::logic_error("the tour cannot press a new kind of item"); },
    };
    return std::visit(targets, item.kind);
}

/// The option beside the chosen one, which is in sight when the list opens.
Targets targetsOfOpenList(const Page& page, Pointer pointer) {
    const PickList& list = *page.focused<PickList>();
    if (list.options.size() < 2) return {};
    const int option = list.chosen > 0 ? list.chosen - 1 : 1;
    const auto inPopup = [option, height = pointer == Pointer::Finger ? 45 : 30](Rect) {
        const ImVec2 first = ImGui::GetCurrentContext()->OpenPopupStack.back().Window->DC.CursorStartPos;
        return SDL_Point{static_cast<int>(first.x) + 20, static_cast<int>(first.y) + option * height + height / 2};
    };
    const std::string name = targetsOfItem(page, *page.focus, pointer).front().name + " option";
    return {{name, UseItem{*page.focus, Pick{option}}, inPopup}};
}

Targets unnamedTargetsOn(PointerRig& rig, const View& view) {
    if (view.page && std::holds_alternative<OnOption>(view.page->inside))
        return targetsOfOpenList(*view.page, rig.pointer);
    Targets targets;
    for (const ItemPlace place : view.page ? view.page->places() : std::vector<ItemPlace>{})
        std::ranges::move(targetsOfItem(*view.page, place, rig.pointer), std::back_inserter(targets));
    for (const DrawnControl& control : rig.game.scene().gui().controls()) {
        const auto* const action = std::get_if<Action>(&control.command);
        if (action == nullptr) continue;
        const auto tool = std::ranges::find(view.header.buttons, *action, &ToolButton::action);
        const bool isNamed = !view.board.isHidden && tool != view.header.buttons.end();
        const std::string name = isNamed ? tool->label : *action == Action::Menu ? "close" : "centre";
        targets.push_back({"tool " + name, *action, [rect = control.rect](Rect) { return middleOf(rect); }});
    }
    return targets;
}

}  // namespace

std::vector<PressTarget> targetsOn(PointerRig& rig) {
    const View view = rig.view();
    std::string screen = view.board.isHidden ? view.page->title : view.header.kind;
    if (rig.game.app().isPlayUp()) screen = view.board.game->isOver() ? "End" : "Board";
    Targets targets = unnamedTargetsOn(rig, view);
    for (PressTarget& target : targets) {
        const auto* const use = std::get_if<UseItem>(&target.command);
        target.name = (use != nullptr && use->place.part == Part::Side ? "Side" : screen) + ": " + target.name;
    }
    for (const DrawnControl& control : rig.game.scene().gui().controls()) {
        if (const auto* const use = std::get_if<UseNotice>(&control.command)) {
            targets.push_back({"Notice: " + view.notices.at(use->index).button, *use,
                               [rect = control.rect](Rect) { return middleOf(rect); }});
        }
    }
    for (PressTarget& target : targets)
        std::erase_if(target.name, [](char each) { return each >= '0' && each <= '9'; });
    return targets;
}

SDL_Point aimAt(PointerRig& rig, const PressTarget& target) {
    const auto* const use = std::get_if<UseItem>(&target.command);
    const bool needsScrolling = use != nullptr && !std::holds_alternative<OnOption>(rig.view().page->inside);
    return target.pointIn(needsScrolling ? rig.bringIntoSight(use->place) : Rect{});
}

std::string stateOf(PointerRig& rig) {
    const View view = rig.view();
    std::string state =
        fmt::format("{} {} {} {} {}", view.title, footerOf(view), rig.game.app().isDone(), toText(*view.board.position),
                    view.board.highlights.size() + view.board.pencil.size());
    state += fmt::format(" {} {} {}", rig.seeds, rig.game.app().cursor().column, rig.game.app().cursor().row);
    for (const ToolButton& tool : view.header.buttons) state += fmt::format(" {} {}", tool.label, tool.isOn);
    if (!view.page) return state;
    const Page& page = *view.page;
    state += fmt::format(" {} {} {}", page.serial, wordsOf(page), std::holds_alternative<OnOption>(page.inside));
    for (const ItemPlace place : page.places()) {
        const Overloaded value{
            [](const Button& button) { return static_cast<double>(button.tone); },
            [](const Switch& toggle) { return static_cast<double>(toggle.isOn); },
            [](const Segments& segments) { return static_cast<double>(segments.chosen); },
            [](const Slider& slider) { return slider.fraction; },
            [](const Table& table) {
                return table.selected + (table.sorting && table.sorting->isDescending ? 0.5 : 0.0);
            },
            [&](const TextField&) { return static_cast<double>(page.focus == place); },
            [&](const NumberField&) { return static_cast<double>(page.focus == place); },
            [](const auto&) { return 0.0; },
        };
        state += fmt::format(" {}", std::visit(value, page.at(place)->kind));
    }
    return state;
}

}  // namespace minesweeper
