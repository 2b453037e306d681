#include "app/menu/new_game_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "app/screen/choices.hpp"
#include "wording/phrases.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::app {
namespace {

TextKey aboutRules(dealing::Rules rules) {
    switch (rules) {
        case dealing::Rules::NoGuess: return "rules.no_guess.about"_text;
        case dealing::Rules::Fair: return "rules.fair.about"_text;
        case dealing::Rules::Random: break;
    }
    return "rules.random.about"_text;
}

TextKey aboutGrade(dealing::Grade grade) {
    switch (grade) {
        case dealing::Grade::Patterns: return "menu.grade.patterns"_text;
        case dealing::Grade::Chains: return "menu.grade.chains"_text;
        case dealing::Grade::Counting: return "menu.grade.counting"_text;
        case dealing::Grade::Basic: break;
    }
    return "menu.grade.basic"_text;
}

}  // namespace

NewGameScreen::NewGameScreen(const ScreenContext& context, settings::Settings& settings, play::GameInPlay& inPlay)
    : SectionScreen(context, MenuSection::Play), settings_(&settings), inPlay_(&inPlay) {
    listOffers();
}

view::Page NewGameScreen::content() {
    if (listedBoards_ != settings_->savedBoards) listOffers();
    view::Page page{.title = tr("menu.title"_text),
                    .rows = {{view::Heading{tr("menu.square_boards"_text)}},
                             {card(0), card(1), card(2)},
                             {view::Heading{tr("menu.classic_boards"_text)}},
                             {card(3), card(4), card(5)}}};
    for (const view::Row& row : savedRows()) page.rows.push_back(row);
    page.rows.insert(page.rows.end(),
                     {{view::Button{tr(wording::nameOf(classicBeginner)), startingNew(classicBeginner)},
                       view::Button{tr("button.custom"_text), goingTo(CustomBoard{})},
                       view::Button{tr("button.daily"_text), goingTo(DailyBoard{})},
                       view::Button{tr("code.button"_text), goingTo(TypedCode{})},
                       view::Button{tr("button.open"_text), goingTo(FilePicker{})}},
                      {view::Heading{tr("menu.rules"_text)}},
                      {rulesChoice()},
                      aboutRow()});
    TextKey leave = "button.to_board"_text;
    if (games().isFirstLaunch()) {
        leave = "start.play"_text;
        page.title = tr("app.name"_text);
        page.aside = tr("start.learn"_text);
        const std::string keys =
            tr("rules.keys"_text, translator().labelOf(view::Action::Reveal), translator().labelOf(view::Action::Flag));
        page.rows.insert(
            page.rows.begin(),
            {{view::Text{tr("rules.goal"_text)}}, {view::Text{tr("rules.numbers"_text)}}, {view::Text{keys}}});
    } else if (isPaused()) {
        leave = "button.resume"_text;
        if (const std::optional<replay::GameTime> time = inPlay_->shownTime())
            page.aside = tr("menu.paused_at"_text, wording::clockText(*time));
    }
    page.foot = {{view::mainButton(tr(leave), [this] { onBack(); })}};
    return page;
}

std::string NewGameScreen::footer() const {
    if (!games().isFirstLaunch() || focus().place()) return SectionScreen::footer();
    if (!host().canQuit) return tr("keys.page"_text, translator().moveKeysLabel());
    return tr("keys.start"_text, translator().moveKeysLabel(), translator().labelOf(view::keyFor('q')));
}

bool NewGameScreen::onKey(view::KeyPress press, std::optional<view::Action> /*action*/) {
    const int index = view::characterOf(press.key).value_or('0') - '1';
    const bool isPlain = press.modifier == view::Modifier::None || press.modifier == view::Modifier::Shift;
    if (index < 0 || index >= std::min<int>(9, static_cast<int>(offers_.size())) || press.isRepeat || !isPlain)
        return false;
    games().startNew(offers_[index].board.difficulty, offers_[index].board.bbbv);
    return true;
}

view::Item NewGameScreen::card(std::size_t index) const {
    const Offer& offer = offers_[index];
    const Difficulty difficulty = offer.board.difficulty;
    view::Text note{tr("menu.no_win"_text), view::Tone::Quiet};
    if (offer.best) note = {tr("menu.best"_text, wording::secondsText(*offer.best)), view::Tone::Accent};
    if (offer.board.bbbv) note = {tr(wording::rangeText(*offer.board.bbbv)), view::Tone::Quiet};
    std::string title = tr(index < presets.size() ? Message(labelOf(difficulty)) : wording::nameOf(difficulty));
    if (!offer.board.name.empty()) title = wording::truncateToWidth(offer.board.name, 20, wording::displayWidth);
    view::Item card = view::Card{.title = title,
                                 .detail = tr(wording::boardSizeText(difficulty)),
                                 .note = note,
                                 .digit = index < 9 ? static_cast<char>('1' + index) : ' ',
                                 .onChoose = startingNew(difficulty, offer.board.bbbv)};
    // During a game Enter resumes, so that a slip does not throw the game away.
    const play::GameSetup& last = inPlay_->session().setup();
    card.takesFirstFocus =
        !games().isFirstLaunch() && !isPaused() && difficulty == last.difficulty && offer.board.bbbv == last.bbbv;
    return card;
}

std::vector<view::Row> NewGameScreen::savedRows() const {
    constexpr std::size_t toARow = 3;
    if (offers_.size() == presets.size()) return {};
    std::vector<view::Row> rows{{view::Heading{tr("menu.saved_boards"_text)}}};
    for (std::size_t index = presets.size(); index < offers_.size(); ++index) {
        if ((index - presets.size()) % toARow == 0) rows.emplace_back();
        rows.back().push_back(card(index));
    }
    while (rows.back().size() < toARow) rows.back().emplace_back(view::Space{});
    return rows;
}

view::Row NewGameScreen::aboutRow() {
    if (settings_->rules != dealing::Rules::NoGuess)
        return {view::Text{tr(aboutRules(settings_->rules)), view::Tone::Quiet}};
    const TextKey about = settings_->grade ? aboutGrade(*settings_->grade) : aboutRules(dealing::Rules::NoGuess);
    return {view::weighted(2, view::Text{tr(about), view::Tone::Quiet}),
            pickListFor(translator().words(), {}, orAny("menu.any_grade"_text, optionsOf(dealing::gradeNames)),
                        settings_->grade, [this] { inPlay_->followSettings(); })};
}

view::Segments NewGameScreen::rulesChoice() {
    view::Segments choice;
    for (const Named<dealing::Rules>& each : dealing::rulesNames) {
        if (each.value == settings_->rules) choice.chosen = static_cast<int>(choice.options.size());
        choice.options.push_back(tr(each.label));
    }
    choice.onPick = [this](int index) {
        settings_->rules = dealing::rulesNames[index].value;
        inPlay_->followSettings();
        listOffers();
    };
    return choice;
}

void NewGameScreen::listOffers() {
    offers_.clear();
    for (const Named<Difficulty>& preset : presets) offers_.push_back({.board = {preset.value}});
    listedBoards_ = settings_->savedBoards;
    for (const settings::SavedBoard& board : listedBoards_) offers_.push_back({board});
    for (Offer& offer : offers_) offer.best = inPlay_->records().best(offer.board.difficulty, settings_->rules);
}

}  // namespace minesweeper::app
