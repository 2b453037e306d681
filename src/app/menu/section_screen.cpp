#include "app/menu/section_screen.hpp"

#include <algorithm>
#include <array>

#include "app/commands/game_starter.hpp"

namespace minesweeper::app {
namespace {

constexpr Names<MenuSection, 7> sectionNames{{
    {MenuSection::Play, "play", "section.play"_text},
    {MenuSection::Learn, "learn", "section.learn"_text},
    {MenuSection::Puzzles, "puzzles", "section.puzzles"_text},
    {MenuSection::Progress, "progress", "section.progress"_text},
    {MenuSection::History, "history", "section.history"_text},
    {MenuSection::Settings, "settings", "section.settings"_text},
    {MenuSection::Help, "help", "section.help"_text},
}};

constexpr std::array mainSections{MenuSection::Play, MenuSection::Puzzles, MenuSection::Learn, MenuSection::Progress,
                                  MenuSection::Settings};

}  // namespace

std::optional<view::Page> SectionScreen::page() {
    view::Page page = content();
    if (page.title.empty()) page.title = tr(named(sectionNames, section_).label);
    page.width = view::Page::Width::Wide;
    page.side = {{}, alwaysInSight()};
    for (const MenuSection each : mainSections) page.side.front().emplace_back(entryOf(each));
    return page;
}

void SectionScreen::onBack() {
    navigator().goBack();
    if (games().isFirstLaunch() && navigator().isPlayUp()) games().startNew(easy);
}

view::ItemPlace SectionScreen::placeOf(MenuSection section) {
    if (section == MenuSection::Help) return {1, 0, view::Part::Side};
    if (section == MenuSection::History) section = MenuSection::Progress;
    return {0, static_cast<int>(std::ranges::find(mainSections, section) - mainSections.begin()), view::Part::Side};
}

view::Section SectionScreen::entryOf(MenuSection section) const {
    return {tr(named(sectionNames, section).label), placeOf(section) == placeOf(section_), goingTo(Menu{section})};
}

view::Item SectionScreen::progressOrHistory() const {
    const auto open = [this](int index) {
        const MenuSection section = index == 0 ? MenuSection::Progress : MenuSection::History;
        if (section != section_) go(Menu{section});
    };
    return view::fitted(view::Segments{
        {tr("section.progress"_text), tr("section.history"_text)}, section_ == MenuSection::History ? 1 : 0, open});
}

view::Row SectionScreen::alwaysInSight() const {
    view::Row row{entryOf(MenuSection::Help)};
    if (has(view::Ability::Fullscreen)) {
        const TextKey label = context().isFullscreen ? "button.window"_text : "button.fullscreen"_text;
        row.emplace_back(view::Button{tr(label), [this] { context().isFullscreen = !context().isFullscreen; }});
    }
    row.emplace_back(view::Button{translator().labelOf(translator().language()) + "…", goingTo(LanguageChoice{})});
    if (host().canQuit)
        row.emplace_back(view::Button{.label = tr("button.quit"_text),
                                      .onChoose = [this] { navigator().quit(); },
                                      .shortcut = view::keyFor('q')});
    return row;
}

std::string SectionScreen::footer() const {
    if (!host().canQuit) return Screen::footer();
    return tr("keys.menu"_text, translator().moveKeysLabel(), translator().labelOf(view::keyFor('q')));
}

bool SectionScreen::onKey(view::KeyPress press, std::optional<view::Action> /*action*/) {
    const int index = view::characterOf(press.key).value_or('0') - '1';
    const bool isPlain = press.modifier == view::Modifier::None || press.modifier == view::Modifier::Shift;
    if (index < 0 || index >= std::ssize(presets) || press.isRepeat || !isPlain) return false;
    games().startNew(presets[index].value);
    return true;
}

}  // namespace minesweeper::app
