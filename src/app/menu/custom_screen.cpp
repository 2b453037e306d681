#include "app/menu/custom_screen.hpp"

#include <algorithm>
#include <cmath>

#include "app/commands/game_starter.hpp"
#include "app/screen/size_form.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

/// It is logarithmic, so that small numbers are as easy to set as large ones.
view::Slider sliderUpTo(int highest, std::string& typed) {
    return {
        .fraction = highest > 1 ? std::log(typedUpTo(highest, typed)) / std::log(highest) : 0,
        .onSlide = [&typed, highest](double share) { typed = std::to_string(std::lround(std::pow(highest, share))); }};
}

bool isLeftEmpty(const std::string& typed) { return trimmed(typed).empty(); }

}  // namespace

CustomScreen::CustomScreen(const ScreenContext& context, settings::Settings& settings)
    : Screen(context), settings_(&settings) {
    fillIn({.difficulty = settings.custom});
}

std::optional<view::Page> CustomScreen::page() {
    view::Text verdict;
    view::Callback start;
    view::Callback save;
    try {
        const settings::SavedBoard board = typedBoard();
        const Difficulty size = board.difficulty;
        host().checkSize(size.grid);
        verdict = {tr("custom.density"_text, wording::decimalText(100.0 * size.mines / size.grid.cellCount(), 1))};
        start = [this, board] {
            settings_->custom = board.difficulty;
            games().startNew(board.difficulty, board.bbbv);
        };
        save = [this, board] { settings::keepBoard(settings_->savedBoards, board); };
    } catch (const UserError& error) {
        verdict = {wording::asSentence(tr(error.reason())), view::Tone::Bad};
    }
    view::Page page{.title = tr("custom.title"_text),
                    .rows = {sizeRow("custom.width"_text, width_, maxBoardSide, start),
                             sizeRow("custom.height"_text, height_, maxBoardSide, start),
                             sizeRow("custom.mines"_text, mines_, std::max(1, cellCount() - 1), start),
                             {verdict},
                             boundRow("custom.least_bbbv"_text, leastBbbv_, start),
                             boundRow("custom.most_bbbv"_text, mostBbbv_, start),
                             {view::Text{tr("custom.no_record"_text), view::Tone::Quiet}},
                             {view::Heading{tr("menu.saved_boards"_text)}},
                             nameRow(save)},
                    .foot = {{view::weighted(3, view::mainButton(tr("button.start"_text), start)), backButton()}}};
    if (const std::optional<int> most = host().mostCells; most && start)
        page.rows.insert(page.rows.begin() + 4, {view::Text{tr("web.too_large"_text, *most), view::Tone::Quiet}});
    for (const settings::SavedBoard& board : settings_->savedBoards) page.rows.push_back(savedRow(board));
    return page;
}

settings::SavedBoard CustomScreen::typedBoard() const {
    settings::SavedBoard board{.difficulty = parseDifficulty(width_, height_, mines_),
                               .name = std::string(trimmed(name_))};
    if (isLeftEmpty(leastBbbv_) && isLeftEmpty(mostBbbv_)) return board;
    const int limit = bbbvLimitOf(board.difficulty);
    const int least = isLeftEmpty(leastBbbv_) ? 1 : parseInRange(leastBbbv_, "quantity.least_bbbv"_text, 1, limit);
    const int most = isLeftEmpty(mostBbbv_) ? limit : parseInRange(mostBbbv_, "quantity.most_bbbv"_text, least, limit);
    board.bbbv = {least, most};
    return board;
}

view::Row CustomScreen::sizeRow(TextKey label, std::string& typed, int highest, const view::Callback& start) const {
    view::Item number = numberFieldFor(tr(label, highest), typed, highest, start);
    number.takesFirstFocus = &typed == &width_;
    return {view::weighted(2, number), sliderUpTo(highest, typed)};
}

view::Row CustomScreen::boundRow(TextKey label, std::string& typed, const view::Callback& start) const {
    const int highest = std::max(1, cellCount() - typedUpTo(cellCount(), mines_));
    const int value = isLeftEmpty(typed) ? 0 : typedUpTo(highest, typed);
    view::NumberField number = numberFieldFor(tr(label), typed, highest, start);
    number.isWrong = number.isWrong && !isLeftEmpty(typed);
    // Stepping below 1, or sliding to the very start, empties it again.
    number.onStep = [&typed, value, highest](int steps) {
        typed = value + steps < 1 ? "" : std::to_string(std::min(value + steps, highest));
    };
    view::Slider slider = sliderUpTo(highest, typed);
    slider.onSlide = [&typed, slide = slider.onSlide](double share) {
        slide(share);
        if (share == 0) typed.clear();
    };
    return {view::weighted(2, number), slider};
}

view::Row CustomScreen::nameRow(const view::Callback& save) {
    const view::TextField name{.hint = tr("custom.name"_text),
                               .text = name_,
                               .onEdit = [this](const std::string& typed) { name_ = settings::asName(typed); },
                               .onEnter = save};
    return {view::weighted(3, name), view::Button{tr("files.save"_text), save}};
}

view::Row CustomScreen::savedRow(const settings::SavedBoard& board) {
    Message about = wording::boardSizeText(board.difficulty);
    if (board.bbbv) about = makeMessage("details.and"_text, about, wording::rangeText(*board.bbbv));
    if (!board.name.empty()) about = makeMessage("details.and"_text, board.name, about);
    return {view::weighted(3, view::Text{tr(about)}),
            view::fitted(view::Button{tr("custom.change"_text), [this, board] { fillIn(board); }}),
            view::fitted(
                view::Button{tr("custom.remove"_text), [this, board] { std::erase(settings_->savedBoards, board); }})};
}

void CustomScreen::fillIn(const settings::SavedBoard& board) {
    width_ = std::to_string(board.difficulty.grid.width);
    height_ = std::to_string(board.difficulty.grid.height);
    mines_ = std::to_string(board.difficulty.mines);
    leastBbbv_ = board.bbbv ? std::to_string(board.bbbv->least) : "";
    mostBbbv_ = board.bbbv ? std::to_string(board.bbbv->most) : "";
    name_ = board.name;
}

int CustomScreen::cellCount() const { return typedUpTo(maxBoardSide, width_) * typedUpTo(maxBoardSide, height_); }

}  // namespace minesweeper::app
