#include "app/library/export_screen.hpp"

#include <fmt/format.h>

#include "replay/formats/dates.hpp"
#include "replay/formats/files.hpp"
#include "view/items.hpp"

namespace minesweeper {
namespace {

/// Such as 30x16-99-20261225T041201, with a number after it if that is taken.
std::filesystem::path unusedName(const std::filesystem::path& folder, const GameFacts& facts,
                                 std::string_view extension) {
    std::string moment = facts.date ? toIsoTimestamp(*facts.date).substr(0, 19) : "game";
    std::erase_if(moment, [](char each) { return each == '-' || each == ':'; });
    const auto [grid, mines] = facts.difficulty;
    std::error_code unreadable;
    for (int number = 1;; ++number) {
        std::filesystem::path file = folder / fmt::format("{}x{}-{}-{}{}{}", grid.width, grid.height, mines, moment,
                                                          number > 1 ? fmt::format("-{}", number) : "", extension);
        if (!std::filesystem::exists(file, unreadable)) return file;
    }
}

}  // namespace

std::optional<Page> ExportScreen::page() {
    const auto format = [this](std::string_view extension) {
        return button(std::string(extension), [this, extension] { write(extension); });
    };
    Row boards{format(".txt"), format(".mbf"), format(".mine")};
    if (has(Ability::Clipboard)) {
        boards.push_back(button(tr("button.copy"_text),
                                [this] { stage().copy(toText(boardIn(recording_)), "notice.copied_board"_text); }));
    }
    return Page{.title = tr("export.title"_text),
                .rows = {{heading(tr("export.replay"_text))},
                         {format(".evf"), format(".rawvf")},
                         {heading(tr("export.board"_text))},
                         boards,
                         {},
                         {report_.label.empty() ? text(tr("export.about"_text), Tone::Quiet) : report_},
                         {},
                         {backButton()}}};
}

void ExportScreen::write(std::string_view extension) {
    const auto work = [recording = recording_, folder = folder_, extension](const std::stop_token&) {
        std::error_code showsOnWriting;
        std::filesystem::create_directories(folder, showsOnWriting);
        const std::filesystem::path file =
            unusedName(std::filesystem::absolute(folder, showsOnWriting), recording.facts, extension);
        writeDocument(file, recording);
        return toText(file);
    };
    report_ = {};
    writing_ = jobs_->start(
        work, [this](const std::string& file) { report_ = text(tr("export.done"_text, file), Tone::Good); });
}

}  // namespace minesweeper
