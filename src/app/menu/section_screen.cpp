#include "app/menu/section_screen.hpp"

#include "app/commands/game_starter.hpp"

namespace minesweeper::app {
namespace {

constexpr Names<MenuSection, 6> sectionNames{{
    {MenuSection::Play, "play", "section.play"_text},
    {MenuSection::Learn, "learn", "section.learn"_text},
    {MenuSection::Progress, "progress", "section.progress"_text},
    {MenuSection::History, "history", "section.history"_text},
    {MenuSection::Settings, "settings", "section.settings"_text},
    {MenuSection::Help, "help", "section.help"_text},
}};

}  // namespace

std::optional<view::Page> SectionScreen::page() {
    view::Page page = content();
    if (page.title.empty()) page.title = tr(named(sectionNames, section_).label);
    page.width = view::Page::Width::Wide;
    page.side = {sections(), alwaysInSight()};
    return page;
}

void SectionScreen::onBack() {
    navigator().goBack();
    if (games().isFirstLaunch() && navigator().isPlayUp()) games().startNew(easy);
}

view::Row SectionScreen::sections() const {
    view::Row row;
    for (const Named<MenuSection>& each : sectionNames) {
        row.emplace_back(view::Section{tr(each.label), each.value == section_, goingTo(Menu{each.value})});
    }
    return row;
}

view::Row SectionScreen::alwaysInSight() const {
    view::Row row;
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
