#include "app/commands/document_opener.hpp"

#include "app/commands/challenges.hpp"
#include "app/commands/documents.hpp"
#include "app/commands/game_starter.hpp"
#include "app/navigation/navigator.hpp"
#include "platform/system.hpp"
#include "replay/formats/pasted_path.hpp"
#include "settings/settings.hpp"
#include "view/notices.hpp"
#include "wording/local_time.hpp"

namespace minesweeper::app {

void DocumentOpener::openPath(const std::filesystem::path& path) {
    std::error_code showsOnReading;
    if (std::filesystem::is_directory(path, showsOnReading) || replay::formatOf(path) == replay::FileFormat::Evfs) {
        navigator_->go(ImportOf{path});
        return;
    }
    settings_->lastFolder = platform::toText(path.parent_path());
    if (isDataFile(path)) {
        navigator_->go(DataOf{path});
    } else {
        readAndOpen([path](const std::stop_token&) { return Opened{replay::readDocument(path)}; });
    }
}

void DocumentOpener::openText(std::string text) {
    const std::optional<std::filesystem::path> path =
        withErrorLocation("error.in_file"_text, "files.clipboard"_text, [&] { return replay::parsePastedPath(text); });
    if (path && (isDataFile(*path) || replay::formatOf(*path) == replay::FileFormat::Evfs)) {
        openPath(*path);
        return;
    }
    readAndOpen([text = std::move(text)](const std::stop_token& stop) { return openedByPasting(text, stop); });
}

void DocumentOpener::openClipboard() {
    if (std::optional<std::string> text = host_->paste()) openText(std::move(*text));
}

void DocumentOpener::open(Opened opened) {
    if (const auto* const board = std::get_if<Board>(&opened.document)) {
        games_->start(setupOfOpened(*board, opened.isNoGuessCode));
    } else if (auto* const puzzle = std::get_if<Puzzle>(&opened.document)) {
        navigator_->replaceStudy(
            PuzzleOf{coach::checkedPuzzle(std::move(*puzzle), wording::localDayOf(host_->date()))});
    } else if (auto* const recording = std::get_if<replay::Recording>(&opened.document)) {
        if (recording->facts.challenge) return challenges_->open(std::move(*recording));
        navigator_->replaceStudy(ReplayOf{std::move(*recording)});
    } else if (auto* const lacking = std::get_if<replay::PositionWithoutTotal>(&opened.document)) {
        navigator_->replaceStudy(AnalysisOf{Position(std::move(lacking->tiles), 1), true});
    } else {
        navigator_->replaceStudy(AnalysisOf{std::get<Position>(std::move(opened.document))});
    }
}

void DocumentOpener::readAndOpen(std::function<Opened(const std::stop_token&)> read) {
    notices_->withdraw(view::Topic::OpeningAFile);
    const auto tellCause = [this](const Message& cause) {
        notices_->tell({cause, view::Tone::Bad, 10s, view::Topic::OpeningAFile});
    };
    navigator_->setPendingJob(jobs_->start(
        std::move(read), [this](Opened opened) { open(std::move(opened)); }, tellCause));
}

}  // namespace minesweeper::app
