#include "app/talk/announcer.hpp"

#include <algorithm>

#include "app/talk/mark_talk.hpp"
#include "app/talk/move_talk.hpp"
#include "app/talk/screen_reader.hpp"

namespace minesweeper::app {
namespace {

std::vector<std::string> proseOf(const view::Page& page) {
    std::vector<std::string> lines{page.title};
    for (const view::ItemPlace place : page.places()) {
        if (page.at(place)->as<view::ProgressBar>() != nullptr) return {page.title};  // Its text changes all the time.
        if (const auto* const text = page.at(place)->as<view::Text>()) lines.push_back(text->text);
        if (const auto* const headline = page.at(place)->as<view::Headline>()) lines.push_back(headline->text);
    }
    return lines;
}

/// Whether moves can make one of the other. If not, the board was replaced, as at a lesson's next step.
bool canLeadTo(const Position& before, const Position& after) {
    const auto isKept = [](Tile was, Tile is) { return !isOpen(was) || was == is; };
    return before.grid() == after.grid() && std::ranges::equal(before.tiles(), after.tiles(), isKept);
}

}  // namespace

std::vector<Message> Announcer::newsOfBoard(const view::View& view) {
    const view::BoardView& board = view.board;
    const bool hasMoved = std::exchange(eventSerial_, view.boardEvent->serial) != view.boardEvent->serial;
    if (board.isHidden || position_ == *board.position) return {};
    const std::optional<Position> before = std::exchange(position_, *board.position);
    if (!hasMoved || !before || !canLeadTo(*before, *position_) || board.isCursorRecorded) return {};
    return changeSentences(*before, cellsOpened(*before, *position_), board, view.header.state);
}

std::vector<std::string> Announcer::newsIn(const view::View& view, const Translator& translator) {
    std::vector<std::string> news;
    for (const Message& sentence : newsOfBoard(view)) news.push_back(translator.phrase(forScreenReader(sentence)));

    std::vector<std::string> lines = view.page ? proseOf(*view.page) : std::vector<std::string>();
    // A menu that has just opened is read at the player's own pace.
    const int serial = view.page ? view.page->serial : 0;
    if (std::exchange(pageSerial_, serial) != serial && view.page && !view.page->side.empty())
        lines_.insert(lines_.end(), lines.begin(), lines.end());
    for (const auto* const marks : {&view.board.highlights, &view.board.pencil}) {
        for (const Message& sentence : markSentences(*marks))
            lines.push_back(translator.phrase(forScreenReader(sentence)));
    }
    for (const view::NoticeLine& notice : view.notices) lines.push_back(notice.text);

    for (const std::string& line : lines) {
        if (!line.empty() && std::ranges::count(lines_, line) == 0) news.push_back(line);
    }
    lines_ = std::move(lines);
    return news;
}

}  // namespace minesweeper::app
