#include "app/files/save_screen.hpp"

#include <fmt/format.h>

#include "app/commands/clipboard.hpp"
#include "app/screen/choices.hpp"
#include "replay/formats/dates.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::app {
namespace {

/// Such as 30x16-99-20261225T041201.
std::string stemFor(const replay::GameFacts& facts) {
    std::string moment = facts.date ? replay::toIsoTimestamp(*facts.date).substr(0, 19) : "game";
    std::erase_if(moment, [](char each) { return each == '-' || each == ':'; });
    const auto [grid, mines] = facts.difficulty;
    return fmt::format("{}x{}-{}-{}", grid.width, grid.height, mines, moment);
}

}  // namespace

std::optional<view::Page> SaveScreen::page() {
    std::vector<Option<std::string>> formats;
    for (const std::string extension : {".evf", ".rawvf"})
        formats.push_back({extension, makeMessage("save.replay"_text, extension)});
    for (const std::string extension : {".txt", ".mbf", ".mine"})
        formats.push_back({extension, makeMessage("save.board"_text, extension)});

    view::Row buttons{view::mainButton(tr("button.save_as"_text), [this] { askForPlace(); })};
    if (has(view::Ability::Clipboard)) {
        const auto copy = [this] { clipboard().copy(toText(replay::boardIn(recording_)), "notice.copied_board"_text); };
        buttons.emplace_back(view::Button{tr("save.copy"_text), copy});
    }
    buttons.push_back(backButton());
    return view::Page{.title = tr("save.title"_text),
                      .rows = {{pickListFor(translator().words(), "save.format"_text, formats, extension_)},
                               {view::Text{tr("save.about"_text), view::Tone::Quiet}}},
                      .foot = {buttons}};
}

void SaveScreen::askForPlace() {
    navigator().goBack();
    go(FilePicker{Saving{recording_, stemFor(recording_.facts) + extension_}});
}

}  // namespace minesweeper::app
