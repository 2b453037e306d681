#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "app/app.hpp"
#include "app/talk/board_talk.hpp"
#include "app/talk/screen_reader.hpp"
#include "platform/web_page.hpp"
#include "window/input/text_input.hpp"
#include "window/mirror/mirror.hpp"
#include "window/mirror/page_nodes.hpp"
#include "window/screens/scene.hpp"

namespace minesweeper::window {
namespace {

void announce(const std::string& text) { platform::pageService("mirror").call<void>("announce", text); }

std::string cssOf(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b); }

std::string statusOf(const view::Header& header) {
    return joinParts({header.game, header.kind, header.state, header.clock});
}

/// The buttons around the board, which a page may cover.
Node nodeOfTools(const view::View& view, const Gui& gui, const wording::Wording& words) {
    std::vector<view::ToolButton> tools = view.header.buttons;
    if (view.header.centreButton) tools.push_back(*view.header.centreButton);
    if (view.board.isHidden) tools = {{words("button.close"_text), view::Action::Menu}};

    Node node{"div"};
    if (!view.board.isHidden) node.children.push_back({"p", statusOf(view.header)});
    for (const view::ToolButton& tool : tools) {
        const auto drawn = std::ranges::find_if(gui.controls(), [&](const DrawnControl& control) {
            const auto* const action = std::get_if<view::Action>(&control.command);
            return action != nullptr && *action == tool.action;
        });
        if (drawn == gui.controls().end()) continue;
        Node& button = node.children.emplace_back(Node{"button", tool.label, {}, drawn->rect, tool.action});
        const bool isMode = tool.action == view::Action::FlagMode || tool.action == view::Action::Pencil;
        if (isMode)
            button.text = words(tool.action == view::Action::Pencil ? "action.pencil"_text : "action.flag"_text);
        if (isMode || tool.isOn) button.attributes["aria-pressed"] = tool.isOn ? "true" : "false";
    }
    return node;
}

Node nodeOfNotices(const view::View& view, const Gui& gui) {
    Node node{.tag = "div", .rect = gui.noticesRect()};
    for (int index = 0; index < std::ssize(view.notices); ++index) {
        const view::NoticeLine& notice = view.notices[index];
        node.children.push_back({"p", notice.text});
        if (!notice.button.empty())
            node.children.push_back({"button", notice.button, {}, std::nullopt, view::UseNotice{index}});
    }
    if (view.notices.empty() && !view.footer.empty()) node.children.push_back({"p", view.footer});
    return node;
}

}  // namespace

nlohmann::json Mirror::jsonOfNode(const Node& node) {
    nlohmann::json json{
        {"tag", node.tag}, {"text", node.text}, {"attributes", node.attributes}, {"hasFocus", node.hasFocus}};
    if (node.rect) json["rect"] = {node.rect->x, node.rect->y, node.rect->w, node.rect->h};
    if (node.onPress) {
        json["attributes"]["data-command"] = std::to_string(commands_.size());
        commands_.push_back(*node.onPress);
    }
    if (node.item) {
        json["attributes"]["data-item"] = std::to_string(items_.size());
        items_.push_back(*node.item);
    }
    json["children"] = nlohmann::json::array();
    for (const Node& child : node.children) json["children"].push_back(jsonOfNode(child));
    return json;
}

void Mirror::follow(app::App& app, const Scene& scene) {
    const view::View view = app.view();
    const wording::Wording& words = app.translator().words();
    board_.follow(view.board, scene.layout().room, words);

    commands_.clear();
    items_.clear();
    const Node root{.tag = "div",
                    .children = {{"h1", words("app.name"_text)},
                                 nodeOfTools(view, scene.gui(), words),
                                 view.page ? nodeOfPage(*view.page, scene.gui()) : Node{"div"},
                                 nodeOfNotices(view, scene.gui())}};
    const Theme& theme = Theme::of(app.settings());
    nlohmann::json screen{{"root", jsonOfNode(root)},
                          {"language", std::string(app.translator().language().code)},
                          {"isBoardHidden", view.board.isHidden},
                          {"fieldColours", {cssOf(theme.text), cssOf(theme.well)}}};
    if (!view.board.isHidden) screen["cursor"] = {app.cursor().column, app.cursor().row};
    screen["isBehind"] = isBehind();  // The cursor's cell may not be there before this changes.
    if (std::string text = screen.dump(); text != lastSent_) {
        lastSent_ = std::move(text);
        platform::pageService("mirror").call<void>("show", lastSent_);
    }
    std::vector<std::string> news = announcer_.newsIn(view, app.translator());
    if (!view.board.isHidden && !std::exchange(hasToldKeys_, true)) news.push_back(words("mirror.keys"_text));
    if (!news.empty()) announce(fmt::format("{}", fmt::join(news, "\n")));
}

std::optional<view::Command> Mirror::commandAt(int number) const {
    return number >= 0 && number < std::ssize(commands_) ? std::optional(commands_[number]) : std::nullopt;
}

std::optional<view::ItemPlace> Mirror::itemAt(int number) const {
    return number >= 0 && number < std::ssize(items_) ? std::optional(items_[number]) : std::nullopt;
}

void Mirror::answer(view::KeyPress press, app::App& app) {
    if (press.modifier != view::Modifier::None || app.settings().keys.actionFor(press, view::KeyUse::Board)) return;
    const view::View view = app.view();
    if (view.board.isHidden || (view.page && hasFocusInField(*view.page))) return;
    const auto say = [&](const Message& sentence) {
        announce(app.translator().phrase(app::forScreenReader(sentence)));
    };
    const std::vector<wording::Highlight>& marks = view.board.highlights;
    if (press.key == view::keyFor('l')) {
        say(app::neighbourhoodText(view.board, app.cursor()));
    } else if (press.key == view::keyFor('i')) {
        announce(statusOf(view.header));
    } else if (press.key == view::keyFor('m') && marks.empty()) {
        say("mirror.no_marks"_text);
    } else if (press.key == view::keyFor('m')) {
        // A cell can have two marks, so the search goes on from its last one.
        const auto next =
            std::ranges::find(marks.rbegin(), marks.rend(), app.cursor(), &wording::Highlight::cell).base();
        const Cell cell = (next == marks.end() ? marks.front() : *next).cell;
        const Message sentence = app::workText(view.board, cell);
        const bool isFocusOnPage = view.page && view.page->focus;
        app.attempt([&] { app.controls().goTo(cell); });
        if (isFocusOnPage) say(sentence);
    }
}

}  // namespace minesweeper::window
