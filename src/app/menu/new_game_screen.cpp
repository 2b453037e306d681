#include "app/menu/new_game_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "app/screen/choices.hpp"
#include "wording/phrases.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

TextKey aboutRules(Rules rules) {
    switch (rules) {
        case Rules::NoGuess: return "rules.no_guess.about"_text;
        case Rules::Fair: return "rules.fair.about"_text;
        case Rules::Random: break;
    }
    return "rules.random.about"_text;
}

TextKey aboutGrade(Grade grade) {
    switch (grade) {
        case Grade::Patterns: return "menu.grade.patterns"_text;
        case Grade::Chains: return "menu.grade.chains"_text;
        case Grade::Counting: return "menu.grade.counting"_text;
        case Grade::Basic: break;
    }
    return "menu.grade.basic"_text;
}

}  // namespace

NewGameScreen::NewGameScreen(const ScreenContext& context, Settings& settings, GameInPlay& inPlay)
    : SectionScreen(context, MenuSection::Play), settings_(&settings), inPlay_(&inPlay) {
    listOffers();
}

Page NewGameScreen::content() {
    if (listedBoards_ != settings_->savedBoards) listOffers();
    Page page{.title = tr("menu.title"_text),
              .rows = {{Heading{tr("menu.square_boards"_text)}},
                       {card(0), card(1), card(2)},
                       {Heading{tr("menu.classic_boards"_text)}},
                       {card(3), card(4), card(5)}}};
    for (const Row& row : savedRows()) page.rows.push_back(row);
    page.rows.insert(page.rows.end(), {{Button{tr(nameOf(classicBeginner)), startingNew(classicBeginner)},
                                        Button{tr("button.custom"_text), goingTo(CustomBoard{})},
                                        Button{tr("button.daily"_text), goingTo(DailyBoard{})},
                                        Button{tr("code.button"_text), goingTo(TypedCode{})},
                                        Button{tr("button.open"_text), goingTo(FilePicker{})}},
                                       {Heading{tr("menu.rules"_text)}},
                                       {rulesChoice()},
                                       aboutRow()});
    TextKey leave = "button.to_board"_text;
    if (games().isFirstLaunch()) {
        leave = "start.play"_text;
        page.title = tr("app.name"_text);
        page.aside = tr("start.learn"_text);
        const std::string keys =
            tr("rules.keys"_text, translator().labelOf(Action::Reveal), translator().labelOf(Action::Flag));
        page.rows.insert(page.rows.begin(),
                         {{Text{tr("rules.goal"_text)}}, {Text{tr("rules.numbers"_text)}}, {Text{keys}}});
    } else if (isPaused()) {
        leave = "button.resume"_text;
        if (const std::optional<GameTime> time = inPlay_->shownTime())
            page.aside = tr("menu.paused_at"_text, clockText(*time));
    }
    page.foot = {{mainButton(tr(leave), [this] { onBack(); })}};
    return page;
}

std::string NewGameScreen::footer() const {
    if (!games().isFirstLaunch() || focus().place()) return SectionScreen::footer();
    if (!host().canQuit) return tr("keys.page"_text, translator().moveKeysLabel());
    return tr("keys.start"_text, translator().moveKeysLabel(), translator().labelOf(keyFor('q')));
}

bool NewGameScreen::onKey(KeyPress press, std::optional<Action> /*action*/) {
    const int index = characterOf(press.key).value_or('0') - '1';
    const bool isPlain = press.modifier == Modifier::None || press.modifier == Modifier::Shift;
    if (index < 0 || index >= std::min<int>(9, static_cast<int>(offers_.size())) || press.isRepeat || !isPlain)
        return false;
    games().startNew(offers_[index].board.difficulty, offers_[index].board.bbbv);
    return true;
}

Item NewGameScreen::card(std::size_t index) const {
    const Offer& offer = offers_[index];
    const Difficulty difficulty = offer.board.difficulty;
    Text note{tr("menu.no_win"_text), Tone::Quiet};
    if (offer.best) note = {tr("menu.best"_text, secondsText(*offer.best)), Tone::Accent};
    if (offer.board.bbbv) note = {tr(rangeText(*offer.board.bbbv)), Tone::Quiet};
    std::string title = tr(index < presets.size() ? Message(labelOf(difficulty)) : nameOf(difficulty));
    if (!offer.board.name.empty()) title = truncateToWidth(offer.board.name, 20, displayWidth);
    Item card = Card{.title = title,
                     .detail = tr(boardSizeText(difficulty)),
                     .note = note,
                     .digit = index < 9 ? static_cast<char>('1' + index) : ' ',
                     .onChoose = startingNew(difficulty, offer.board.bbbv)};
    // During a game Enter resumes, so that a slip does not throw the game away.
    const GameSetup& last = inPlay_->session().setup();
    card.takesFirstFocus =
        !games().isFirstLaunch() && !isPaused() && difficulty == last.difficulty && offer.board.bbbv == last.bbbv;
    return card;
}

std::vector<Row> NewGameScreen::savedRows() const {
    constexpr std::size_t toARow = 3;
    if (offers_.size() == presets.size()) return {};
    std::vector<Row> rows{{Heading{tr("menu.saved_boards"_text)}}};
    for (std::size_t index = presets.size(); index < offers_.size(); ++index) {
        if ((index - presets.size()) % toARow == 0) rows.emplace_back();
        rows.back().push_back(card(index));
    }
    while (rows.back().size() < toARow) rows.back().emplace_back(Space{});
    return rows;
}

Row NewGameScreen::aboutRow() {
    if (settings_->rules != Rules::NoGuess) return {Text{tr(aboutRules(settings_->rules)), Tone::Quiet}};
    const TextKey about = settings_->grade ? aboutGrade(*settings_->grade) : aboutRules(Rules::NoGuess);
    return {weighted(2, Text{tr(about), Tone::Quiet}),
            pickListFor(translator().words(), {}, orAny("menu.any_grade"_text, optionsOf(gradeNames)), settings_->grade,
                        [this] { inPlay_->followSettings(); })};
}

Segments NewGameScreen::rulesChoice() {
    Segments choice;
    for (const Named<Rules>& each : rulesNames) {
        if (each.value == settings_->rules) choice.chosen = static_cast<int>(choice.options.size());
        choice.options.push_back(tr(each.label));
    }
    choice.onPick = [this](int index) {
        settings_->rules = rulesNames[index].value;
        inPlay_->followSettings();
        listOffers();
    };
    return choice;
}

void NewGameScreen::listOffers() {
    offers_.clear();
    for (const Named<Difficulty>& preset : presets) offers_.push_back({.board = {preset.value}});
    listedBoards_ = settings_->savedBoards;
    for (const SavedBoard& board : listedBoards_) offers_.push_back({board});
    for (Offer& offer : offers_) offer.best = inPlay_->records().best(offer.board.difficulty, settings_->rules);
}

}  // namespace minesweeper
