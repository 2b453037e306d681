#include "app/menu/new_game_screen.hpp"

#include "app/stack/choices.hpp"
#include "wording/phrases.hpp"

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

NewGameScreen::NewGameScreen(Stage& stage, Settings& settings, GameInPlay& inPlay, Occasion occasion)
    : SectionScreen(stage, MenuSection::Play), settings_(&settings), inPlay_(&inPlay), occasion_(occasion) {
    readBestTimes();
}

Page NewGameScreen::content() {
    Page page{.title = tr("menu.title"_text),
              .rows = {{Heading{tr("menu.square_boards"_text)}},
                       {card(0), card(1), card(2)},
                       {Heading{tr("menu.classic_boards"_text)}},
                       {card(3), card(4), card(5)},
                       {Button{tr("button.custom"_text), goingTo(CustomBoard{})},
                        Button{tr("button.daily"_text), goingTo(DailyBoard{})},
                        Button{tr("button.open"_text), goingTo(FilePicker{})}},
                       {Heading{tr("menu.rules"_text)}},
                       {rulesChoice()},
                       aboutRow()}};
    TextKey leave = "button.to_board"_text;
    if (occasion_ == Occasion::FirstLaunch) {
        leave = "start.play"_text;
        page.title = tr("app.name"_text);
        page.aside = tr("start.learn"_text);
        const std::string keys = tr("rules.keys"_text, voice().labelOf(Action::Reveal), voice().labelOf(Action::Flag));
        page.rows.insert(page.rows.begin(),
                         {{Text{tr("rules.goal"_text)}}, {Text{tr("rules.numbers"_text)}}, {Text{keys}}});
    } else if (isPaused()) {
        leave = "button.resume"_text;
        page.aside = tr("menu.paused_at"_text, clockText(inPlay_->clockTime()));
    }
    page.foot = {{mainButton(tr(leave), [this] { onBack(); })}};
    return page;
}

std::string NewGameScreen::footer() const {
    if (occasion_ != Occasion::FirstLaunch || focus().place()) return SectionScreen::footer();
    return tr("keys.start"_text, voice().moveKeysLabel(), voice().labelOf(keyFor('q')));
}

Item NewGameScreen::card(std::size_t index) const {
    const Difficulty difficulty = presets[index].value;
    Text note{tr("menu.no_win"_text), Tone::Quiet};
    if (const std::optional<GameTime> best = bestTimes_[index])
        note = {tr("menu.best"_text, secondsText(*best)), Tone::Accent};
    Item card = Card{.title = tr(presets[index].label),
                     .detail = tr(sizeOf(difficulty)),
                     .note = note,
                     .digit = static_cast<char>('1' + index),
                     .onChoose = goingTo(NewGame{difficulty})};
    // During a game Enter resumes, so that a slip does not throw the game away.
    card.takesFirstFocus =
        occasion_ == Occasion::Later && !isPaused() && difficulty == inPlay_->session().setup().difficulty;
    return card;
}

Row NewGameScreen::aboutRow() {
    if (settings_->rules != Rules::NoGuess) return {Text{tr(aboutRules(settings_->rules)), Tone::Quiet}};
    const TextKey about = settings_->grade ? aboutGrade(*settings_->grade) : aboutRules(Rules::NoGuess);
    return {weighted(2, Text{tr(about), Tone::Quiet}),
            pickListFor(voice().words(), {}, orAny("menu.any_grade"_text, optionsOf(gradeNames)), settings_->grade,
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
        readBestTimes();
    };
    return choice;
}

void NewGameScreen::readBestTimes() {
    for (std::size_t index = 0; index < presets.size(); ++index) {
        bestTimes_[index] = inPlay_->records().best(presets[index].value, settings_->rules);
    }
}

}  // namespace minesweeper
