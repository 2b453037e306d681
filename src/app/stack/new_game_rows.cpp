#include "app/stack/new_game_rows.hpp"

#include "view/items.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

template <typename Kind>
Item buttonTo(Stage& stage, TextKey label) {
    return button(stage.voice().words()(label), [&stage] { stage.go(Kind{}); });
}

}  // namespace

void NewGameRows::addTo(Page& page, std::optional<Difficulty> focused) {
    const Rules rules = settings_->rules;
    if (std::exchange(rulesOfBestTimes_, rules) != rules) {
        for (std::size_t index = 0; index < presets.size(); ++index) {
            bestTimes_[index] = inPlay_->records().best(presets[index].value, rules);
        }
    }
    constexpr std::array abouts{"rules.random.about"_text, "rules.no_guess.about"_text, "rules.fair.about"_text};
    page.rows.push_back(rulesRow());
    page.rows.push_back({text(stage_->voice().words()(abouts.at(static_cast<std::size_t>(rules))), Tone::Quiet)});
    page.rows.push_back({card(0, focused), card(1, focused), card(2, focused)});
    page.rows.push_back({card(3, focused), card(4, focused), card(5, focused)});
    page.rows.push_back({buttonTo<CustomBoard>(*stage_, "button.custom"_text),
                         buttonTo<DailyBoard>(*stage_, "button.daily"_text),
                         button(stage_->voice().words()("button.practice"_text), [this] { stage_->go(NextDrill{}); })});
}

Row NewGameRows::rulesRow() const {
    Row row;
    for (const Named<Rules>& rules : rulesNames) {
        const bool isChosen = rules.value == settings_->rules;
        const auto choose = [this, value = rules.value] {
            settings_->rules = value;
            inPlay_->setRules(value);
        };
        row.push_back(button(stage_->voice().words()(rules.label), choose, isChosen ? Tone::Accent : Tone::Plain));
        row.back().isChosen = isChosen;
    }
    return row;
}

Item NewGameRows::card(std::size_t index, std::optional<Difficulty> focused) const {
    const Wording& words = stage_->voice().words();
    const Difficulty difficulty = presets[index].value;
    const std::optional<GameTime> best = bestTimes_[index];
    return {.kind = ItemKind::Card,
            .label = words(presets[index].label),
            .value = best ? words("menu.best"_text, secondsText(*best)) : words("menu.no_win"_text),
            .details = {words(sizeOf(difficulty))},
            .tone = best ? Tone::Accent : Tone::Quiet,
            .shortcut = keyFor(static_cast<char>('1' + index)),
            .takesFirstFocus = difficulty == focused,
            .on = {.choose = [this, difficulty] { stage_->go(NewGame{difficulty}); }}};
}

Row NewGameRows::otherScreens() const {
    Row row{buttonTo<HistoryPage>(*stage_, "button.history"_text), buttonTo<FileToOpen>(*stage_, "button.open"_text),
            buttonTo<SettingsPage>(*stage_, "button.settings"_text), buttonTo<Help>(*stage_, "button.help"_text)};
    if (stage_->host().has(Ability::Fullscreen)) {
        bool& fullscreen = settings_->fullscreen;
        row.push_back(button(stage_->voice().words()(fullscreen ? "button.window"_text : "button.fullscreen"_text),
                             [&fullscreen] { fullscreen = !fullscreen; }));
    }
    const Language other = cycled(languageNames, stage_->voice().language(), 1);
    row.push_back(button(stage_->voice().words()(stage_->host().canShowChinese() ? named(languageNames, other).label
                                                                                 : "language.chinese_in_latin"_text),
                         [this, other] { stage_->voice().setLanguage(other); }));
    return row;
}

Item NewGameRows::quitButton() const {
    Item item = button(stage_->voice().words()("button.quit"_text), [this] { stage_->go(Exit{}); });
    item.shortcut = keyFor('q');
    return item;
}

}  // namespace minesweeper
