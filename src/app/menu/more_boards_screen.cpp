#include "app/menu/more_boards_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "wording/phrases.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::app {
namespace {

constexpr char firstSavedDigit = '1' + presets.size();

}  // namespace

bool startSavedBoard(view::KeyPress press, const settings::Settings& settings, GameStarter& games) {
    const char32_t digit = view::characterOf(press.key).value_or('0');
    const bool isPlain = press.modifier == view::Modifier::None || press.modifier == view::Modifier::Shift;
    if (digit < firstSavedDigit || digit > '9' || press.isRepeat || !isPlain) return false;
    const std::size_t index = digit - firstSavedDigit;
    if (index >= settings.savedBoards.size()) return false;
    games.startNew(settings.savedBoards[index].difficulty, settings.savedBoards[index].bbbv);
    return true;
}

MoreBoardsScreen::MoreBoardsScreen(const ScreenContext& context, const settings::Settings& settings,
                                   const play::Records& records)
    : Screen(context), settings_(&settings) {
    for (const settings::SavedBoard& board : settings.savedBoards)
        bestTimes_.push_back(records.best(board.difficulty, settings.rules));
}

std::optional<view::Page> MoreBoardsScreen::page() {
    view::Page page{.title = tr("menu.more_title"_text),
                    .rows = {{view::Button{tr(wording::nameOf(classicBeginner)), startingNew(classicBeginner)},
                              view::Button{tr("button.custom"_text), leadingTo(CustomBoard{})}},
                             {view::Button{tr("menu.code"_text), leadingTo(TypedCode{})},
                              view::Button{tr("button.open"_text), leadingTo(FilePicker{})}}},
                    .foot = {{backButton()}}};
    page.rows.front().front().takesFirstFocus = true;
    if (bestTimes_.empty()) return page;
    page.rows.push_back({view::Heading{tr("menu.saved_boards"_text)}});
    view::Row& saved = page.rows.emplace_back();
    for (std::size_t index = 0; index < bestTimes_.size(); ++index) saved.emplace_back(savedCard(index));
    saved.front().mostColumns = 3;
    return page;
}

view::Card MoreBoardsScreen::savedCard(std::size_t index) const {
    const settings::SavedBoard& board = settings_->savedBoards.at(index);
    view::Card card{.title = board.name.empty() ? tr(wording::nameOf(board.difficulty))
                                                : wording::truncateToWidth(board.name, 20, wording::displayWidth),
                    .detail = tr(wording::boardSizeText(board.difficulty)),
                    .digit = firstSavedDigit + index <= '9' ? static_cast<char>(firstSavedDigit + index) : ' ',
                    .onChoose = startingNew(board.difficulty, board.bbbv)};
    if (const std::optional<replay::GameTime> best = bestTimes_[index])
        card.note = {tr(wording::secondsText(*best)), view::Tone::Accent};
    if (board.bbbv) card.note = {tr(wording::rangeText(*board.bbbv)), view::Tone::Quiet};
    return card;
}

view::Callback MoreBoardsScreen::leadingTo(Destination destination) const {
    return [this, destination = std::move(destination)] {
        navigator().goBack();
        go(destination);
    };
}

}  // namespace minesweeper::app
