#include <nlohmann/json.hpp>

#include "engine/notation/diagram.hpp"
#include "window/inspection.hpp"
#include "window/window_game.hpp"

namespace minesweeper::window {
namespace {

std::string labelToFind(const view::Item& item) {
    const auto label = [](const auto& each) -> std::string {
        if constexpr (requires { each.label; }) {
            return each.label;
        } else if constexpr (requires { each.hint; }) {
            return each.hint;
        }
        return {};
    };
    if (const view::Card* const card = item.as<view::Card>())
        return card->action.text.empty() ? card->title : card->action.text;
    if (const view::Text* const text = item.as<view::Text>()) return text->text;
    return std::visit(label, item.kind);
}

nlohmann::json jsonOf(Rect rect) { return {rect.x, rect.y, rect.w, rect.h}; }

}  // namespace

std::string describeScreen(WindowGame& game) {
    const view::View view = game.app().view();
    const view::Frame& frame = view.board.frame;
    const Rect room = game.scene().layout().room;
    const DrawnPage& drawn = game.scene().gui().page();
    nlohmann::json screen;
    screen["firstCell"] = jsonOf({room.x + frame.origin.x, room.y + frame.origin.y, frame.cellSize, frame.cellSize});
    screen["isTurned"] = frame.isTurned;
    screen["position"] = toText(*view.board.position);
    screen["clock"] = view.header.clock;
    screen["hasJustEnded"] = game.app().inPlay().hasJustEnded();
    screen["isGuardingPresses"] = game.isGuardingPresses();
    screen["footer"] = view.footer;
    screen["notices"] = nlohmann::json::array();
    for (const view::NoticeLine& notice : view.notices) screen["notices"].push_back(notice.text);
    screen["page"] = view.page ? view.page->title : "";
    screen["body"] = jsonOf(drawn.body);
    screen["items"] = nlohmann::json::object();
    for (const auto& [place, rect] : drawn.items) {
        const view::Item* const item = view.page ? view.page->at(place) : nullptr;
        if (item == nullptr) continue;
        screen["items"][labelToFind(*item)] = jsonOf(rect);
        if (const view::Segments* const segments = item->as<view::Segments>()) {
            const int width = rect.w / static_cast<int>(segments->options.size());
            for (int left = rect.x; const std::string& option : segments->options)
                screen["items"][option] = jsonOf({std::exchange(left, left + width), rect.y, width, rect.h});
        }
    }
    return screen.dump();
}

}  // namespace minesweeper::window
