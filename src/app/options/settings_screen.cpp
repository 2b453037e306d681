#include "app/options/settings_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/screen/choices.hpp"
#include "engine/layout.hpp"
#include "engine/text.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

/// The corner of a game, with most kinds of cell in it.
Position samplePosition(bool hasQuestionMark) {
    constexpr std::array<Cell, 10> mines{
        {{3, 0}, {4, 2}, {6, 1}, {7, 0}, {7, 2}, {8, 2}, {8, 0}, {9, 1}, {11, 0}, {12, 2}}};
    const Layout layout({14, 3}, mines);
    Position position(layout.difficulty());
    for (const Cell cell : layout.grid()) {
        if (cell.column > 8) continue;
        position.set(cell, layout.isMine(cell) ? Tile::Flag : openTile(layout.numberAt(cell)));
    }
    if (hasQuestionMark) position.set({10, 1}, Tile::Question);
    return position;
}

std::vector<Option<int>> interfaceSizes() {
    std::vector<Option<int>> sizes;
    for (int percent = settings::smallestInterface; percent <= settings::largestInterface; percent += 25) {
        sizes.push_back({percent, makeMessage("unit.percent"_text, percent)});
    }
    return sizes;
}

}  // namespace

view::Page SettingsScreen::content() {
    view::Page page;
    for (const std::vector<view::Row>& group : {lookRows(), playRows(), generalRows()}) {
        page.rows.insert(page.rows.end(), group.begin(), group.end());
    }
    return page;
}

std::vector<view::Row> SettingsScreen::lookRows() const {
    const wording::Wording& words = translator().words();
    std::vector<view::Row> rows{{view::Heading{tr("settings.look"_text)}},
                                {view::BoardSample{samplePosition(settings_->questionMarks)}},
                                {cellsChoice()}};
    if (!has(view::Ability::Pictures)) return rows;
    const view::PickList size =
        pickListFor(words, "settings.interface_size"_text, interfaceSizes(), settings_->interfacePercent);
    // The classic skin has its own colours, and no animations.
    if (settings_->classicSkin) {
        rows.back().emplace_back(size);
        return rows;
    }
    rows.back().emplace_back(
        pickListFor(words, "settings.theme"_text, optionsOf(settings::themeNames), settings_->theme));
    rows.push_back({size, switchFor(tr("settings.animations"_text), settings_->animations)});
    return rows;
}

std::vector<view::Row> SettingsScreen::playRows() const {
    std::vector<view::Row> rows{{view::Heading{tr("settings.playing"_text)}},
                                {pickListFor(translator().words(), "settings.first_click"_text,
                                             optionsOf(dealing::firstClickNames), settings_->firstClick),
                                 view::Space{}},
                                {switchFor(tr("settings.chord_on_click"_text), settings_->chordOnClick),
                                 switchFor(tr("settings.question_marks"_text), settings_->questionMarks)},
                                {switchFor(tr("settings.obvious_moves"_text), settings_->playsObviousMoves)},
                                {view::Button{tr("button.keys"_text), goingTo(KeyBindings{})},
                                 view::Button{tr("button.speed"_text), goingTo(SpeedSettings{})}}};
    if (settings_->playsObviousMoves)
        rows.insert(rows.end() - 1, {view::Text{tr("settings.obvious_moves.about"_text), view::Tone::Quiet}});
    if (translator().isByTouch()) rows.insert(rows.begin() + 1, {holdSlider()});
    return rows;
}

view::Slider SettingsScreen::holdSlider() const {
    constexpr int step = 50;
    constexpr int steps = (settings::longestHold - settings::shortestHold) / step;
    int& hold = settings_->holdMilliseconds;
    const auto setTo = [&hold](long index) {
        hold = settings::shortestHold + step * std::clamp(static_cast<int>(index), 0, int{steps});
    };
    const int index = (hold - settings::shortestHold) / step;
    return {.label = tr("settings.hold_time"_text),
            .value = tr(wording::secondsText(std::chrono::milliseconds(hold))),
            .fraction = 1.0 * index / steps,
            .onSlide = [setTo](double fraction) { setTo(std::lround(fraction * steps)); },
            .onStep = [setTo, index](int by) { setTo(index + by); }};
}

std::vector<view::Row> SettingsScreen::generalRows() const {
    std::vector<view::Row> rows{{view::Heading{tr("settings.general"_text)}}, {languageChoice()}};
    if (has(view::Ability::Sound)) {
        rows.back().emplace_back(view::Space{});
        rows.push_back({volumeSlider(), view::Space{}});
    }
    rows.push_back({view::Heading{tr("settings.player"_text)}});
    std::string& name = settings_->playerName;
    rows.push_back({view::TextField{.hint = tr("settings.player_name"_text),
                                    .text = name,
                                    .onEdit = [&name](const std::string& typed) { name = settings::asName(typed); }}});
    std::string& site = settings_->siteAddress;
    if (host().canQuit) {
        rows.push_back({view::TextField{.hint = tr("settings.site"_text),
                                        .text = site,
                                        .onEdit = [&site](const std::string& typed) { site = printable(typed); }}});
    }
    rows.push_back({downloadButton(), view::Button{tr("data.load"_text), goingTo(FilePicker{LoadingData{}})}});
    return rows;
}

// The skin is a setting of its own, so that the console, which cannot show it, keeps the digits that it has.
view::PickList SettingsScreen::cellsChoice() const {
    view::PickList list =
        pickListFor<bool>(translator().words(), "settings.cells"_text,
                          {{false, "value.glyphs"_text}, {true, "value.digits"_text}}, settings_->plainDigits);
    if (!has(view::Ability::Pictures)) return list;
    const auto skin = static_cast<int>(list.options.size());
    list.options.push_back(tr("value.classic_skin"_text));
    if (settings_->classicSkin) list.chosen = skin;
    list.onPick = [settings = settings_, skin, pickDigits = list.onPick](int index) {
        settings->classicSkin = index == skin;
        if (index != skin) pickDigits(index);
    };
    return list;
}

view::PickList SettingsScreen::languageChoice() const {
    view::PickList list{.label = tr("settings.language"_text),
                        .onPick = [this](int index) { translator().setLanguage(wording::allLanguages()[index]); }};
    for (const wording::Language each : wording::allLanguages()) {
        if (each == translator().language()) list.chosen = static_cast<int>(list.options.size());
        list.options.push_back(translator().labelOf(each));
    }
    return list;
}

view::Slider SettingsScreen::volumeSlider() const {
    constexpr int step = 5;
    int& volume = settings_->volumePercent;
    return {
        .label = tr(host().hasSoundDevice() ? "settings.volume"_text : "settings.no_sound"_text),
        .value = tr("unit.percent"_text, volume),
        .fraction = volume / 100.0,
        .onSlide = [&volume](double fraction) { volume = step * static_cast<int>(std::lround(fraction * 100 / step)); },
        .onStep = [&volume](int steps) { volume = std::clamp(volume + step * steps, 0, 100); }};
}

}  // namespace minesweeper::app
