#include "app/screens/new_game_rows.hpp"

#include "app/screens/custom_screen.hpp"
#include "app/screens/daily_screen.hpp"
#include "app/screens/files_screen.hpp"
#include "app/screens/help_screen.hpp"
#include "app/screens/history_screen.hpp"
#include "app/screens/items.hpp"
#include "app/screens/practice_screen.hpp"
#include "app/screens/settings_screen.hpp"
#include "app/screens/starting.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

template <typename Kind>
Item buttonTo(Context& context, TextKey label) {
    return button(context.words()(label), [&context] { context.screens.open<Kind>(context); });
}

}  // namespace

void NewGameRows::addTo(Page& page, std::optional<Difficulty> focused) {
    const Rules rules = context_->settings.rules;
    if (std::exchange(rulesOfBestTimes_, rules) != rules) {
        for (std::size_t index = 0; index < presets.size(); ++index) {
            bestTimes_[index] = context_->records.best(presets[index].value, rules);
        }
    }
    constexpr std::array abouts{"rules.random.about"_text, "rules.no_guess.about"_text, "rules.fair.about"_text};
    page.rows.push_back(rulesRow());
    page.rows.push_back({text(context_->words()(abouts.at(static_cast<std::size_t>(rules))), Tone::Quiet)});
    page.rows.push_back({card(0, focused), card(1, focused), card(2, focused)});
    page.rows.push_back({card(3, focused), card(4, focused), card(5, focused)});
    page.rows.push_back({buttonTo<CustomScreen>(*context_, "button.custom"_text),
                         buttonTo<DailyScreen>(*context_, "button.daily"_text),
                         button(context_->words()("button.practice"_text),
                                [context = context_] { PracticeScreen::openNext(*context); })});
}

Row NewGameRows::rulesRow() const {
    Row row;
    for (const Named<Rules>& rules : rulesNames) {
        const bool isChosen = rules.value == context_->settings.rules;
        const auto choose = [context = context_, value = rules.value] {
            context->settings.rules = value;
            context->session->setRules(value);
        };
        row.push_back(button(context_->words()(rules.label), choose, isChosen ? Tone::Accent : Tone::Plain));
        row.back().isChosen = isChosen;
    }
    return row;
}

Item NewGameRows::card(std::size_t index, std::optional<Difficulty> focused) const {
    const Wording& words = context_->words();
    const Difficulty difficulty = presets[index].value;
    const std::optional<GameTime> best = bestTimes_[index];
    return {.kind = ItemKind::Card,
            .label = words(presets[index].label),
            .value = best ? words("menu.best"_text, secondsText(*best)) : words("menu.no_win"_text),
            .details = {words(sizeOf(difficulty))},
            .tone = best ? Tone::Accent : Tone::Quiet,
            .shortcut = keyFor(static_cast<char>('1' + index)),
            .takesFirstFocus = difficulty == focused,
            .on = {.choose = [context = context_, difficulty] { startNewGame(*context, difficulty); }}};
}

Row NewGameRows::otherScreens() const {
    Context& context = *context_;
    Row row{buttonTo<HistoryScreen>(context, "button.history"_text), buttonTo<FilesScreen>(context, "button.open"_text),
            buttonTo<SettingsScreen>(context, "button.settings"_text),
            buttonTo<HelpScreen>(context, "button.help"_text)};
    if (context.hasWindow()) {
        bool& fullscreen = context.settings.fullscreen;
        row.push_back(button(context.words()(fullscreen ? "button.window"_text : "button.fullscreen"_text),
                             [&fullscreen] { fullscreen = !fullscreen; }));
    }
    const Language other = cycled(languageNames, context.language(), 1);
    row.push_back(button(context.words()(context.host.canShowChinese() ? named(languageNames, other).label
                                                                       : "language.chinese_in_latin"_text),
                         [&context, other] { context.setLanguage(other); }));
    return row;
}

Item NewGameRows::quitButton() const {
    Item item = button(context_->words()("button.quit"_text), [context = context_] { context->isDone = true; });
    item.shortcut = keyFor('q');
    return item;
}

}  // namespace minesweeper
