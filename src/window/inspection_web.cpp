#include <nlohmann/json.hpp>

#include "engine/notation/diagram.hpp"
#include "window/inspection.hpp"
#include "window/window_game.hpp"

namespace minesweeper::window {
namespace {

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
    return screen.dump();
}

}  // namespace minesweeper::window
