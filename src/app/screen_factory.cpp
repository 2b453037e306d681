#include "app/screen_factory.hpp"

#include <cassert>

#include "app/analyse/analyse_screen.hpp"
#include "app/commands/game_starter.hpp"
#include "app/files/dialog_screen.hpp"
#include "app/files/files_screen.hpp"
#include "app/files/import_screen.hpp"
#include "app/files/load_data_screen.hpp"
#include "app/files/save_screen.hpp"
#include "app/game/comparison_screen.hpp"
#include "app/game/none_found_screen.hpp"
#include "app/game/paused_screen.hpp"
#include "app/game/play_screen.hpp"
#include "app/game/race_screen.hpp"
#include "app/history/details_screen.hpp"
#include "app/history/history_screen.hpp"
#include "app/history/message_screen.hpp"
#include "app/history/share_screen.hpp"
#include "app/learn/learn_screen.hpp"
#include "app/learn/lesson_screen.hpp"
#include "app/learn/practice_screen.hpp"
#include "app/learn/sprint_screen.hpp"
#include "app/menu/code_screen.hpp"
#include "app/menu/custom_screen.hpp"
#include "app/menu/daily_screen.hpp"
#include "app/menu/help_screen.hpp"
#include "app/menu/home_screen.hpp"
#include "app/menu/more_boards_screen.hpp"
#include "app/options/keys_screen.hpp"
#include "app/options/language_screen.hpp"
#include "app/options/settings_screen.hpp"
#include "app/options/speed_screen.hpp"
#include "app/progress/bbbv_bests_screen.hpp"
#include "app/progress/progress_screen.hpp"
#include "app/puzzles/puzzle_screen.hpp"
#include "app/puzzles/puzzles_screen.hpp"
#include "app/puzzles/solution_screen.hpp"
#include "app/study/challenge_screen.hpp"
#include "app/study/clicks_screen.hpp"
#include "app/study/review_screen.hpp"
#include "app/study/viewer_screen.hpp"
#include "platform/system.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/formats/files.hpp"
#include "view/overloaded.hpp"

namespace minesweeper::app {

std::unique_ptr<Screen> ScreenFactory::make(Destination destination) {
    settings::Settings& settings = services_.settings;
    store::Store& store = services_.store;
    jobs::Jobs& jobs = services_.jobs;
    play::GameInPlay& inPlay = services_.inPlay;
    const view::Overloaded screenFor{
        [&](BackToBoard&) {
            const std::shared_ptr<const replay::Recording>& rival = inPlay.session().setup().rival;
            return rival ? create<RaceScreen>(jobs, inPlay, settings, *rival)
                         : create<PlayScreen>(jobs, inPlay, settings);
        },
        [&](Pause&) { return create<PausedScreen>(inPlay.shownTime()); },
        [&](NoBoardFound&) { return create<NoneFoundScreen>(settings, inPlay.session().setup()); },
        [&](Menu& menu) { return makeSection(menu.section); },
        [&](MoreBoards&) { return create<MoreBoardsScreen>(settings, inPlay.records()); },
        [&](CustomBoard&) { return create<CustomScreen>(settings); },
        [&](DailyBoard&) { return create<DailyScreen>(store, inPlay.session()); },
        [&](KeyBindings&) { return create<KeysScreen>(settings.keys); },
        [&](SpeedSettings&) { return create<SpeedScreen>(settings); },
        [&](LanguageChoice&) { return create<LanguageScreen>(); },
        [&](DataOf& data) {
            return create<LoadDataScreen>(jobs, store, settings, inPlay.session().row().key, std::move(data.file));
        },
        [&](TypedCode&) { return create<CodeScreen>(jobs); },
        [&](FilePicker& picker) {
            if (!context_->host.canPickFile()) return makeFileList(std::move(picker.task));
            const std::filesystem::path folder = firstFolderFor(picker.task);
            return create<DialogScreen>(jobs, services_.saver, folder, std::move(picker.task));
        },
        [&](FileList& list) { return makeFileList(std::move(list.task)); },
        [&](ImportOf& from) {
            const bool isSet = replay::formatOf(from.path) == replay::FileFormat::Evfs;
            if (!from.recording) settings.lastFolder = platform::toText(isSet ? from.path.parent_path() : from.path);
            return create<ImportScreen>(jobs, store.commitForJob(), std::move(from));
        },
        [&](DetailsOf& game) {
            return create<DetailsScreen>(jobs, store, std::move(game.recording), game.origin, game.key);
        },
        [&](ReplayOf& game) {
            const play::BoardControls controls = controlsToStudy(game.recording);
            return create<ViewerScreen>(controls, jobs, std::move(game));
        },
        [&](ComparisonOf& race) { return create<ComparisonScreen>(std::move(race)); },
        [&](ChallengeOf& challenge) {
            const play::BoardControls controls = controlsFor(challenge.ghost.facts.difficulty.grid);
            return create<ChallengeScreen>(controls, jobs, std::move(challenge.ghost), challenge.isOwn);
        },
        [&](MessageToSend& message) { return create<MessageScreen>(std::move(message.text)); },
        [&](BestsByBbbv& bests) { return create<BbbvBestsScreen>(jobs, store, std::move(bests.wins)); },
        [&](ClicksOf& game) {
            const play::BoardControls controls = controlsToStudy(game.recording);
            return create<ClicksScreen>(controls, jobs, std::move(game.recording));
        },
        [&](ShareOf& shared) { return create<ShareScreen>(shared.board); },
        [&](ReviewOf& game) {
            const play::BoardControls controls = controlsToStudy(game.recording);
            return create<ReviewScreen>(controls, jobs, std::move(game.recording));
        },
        [&](AnalysisOf& study) {
            if (study.position) context_->host.checkSize(study.position->grid());
            if (study.position && !study.needsTotal) services_.analysis.replaceWith(*std::exchange(study.position, {}));
            return create<AnalyseScreen>(controlsFor(services_.analysis.editor().position().grid()), jobs, inPlay,
                                         services_.analysis, std::move(study.position));
        },
        [&](SaveFormatOf& game) { return create<SaveScreen>(std::move(game.recording)); },
        [&](LessonOf& chosen) {
            coach::LessonRun run(*chosen.lesson);
            const play::BoardControls controls = controlsFor(run.game().grid());
            return create<LessonScreen>(controls, jobs, settings, services_.boardEvent, std::move(run));
        },
        [&](PuzzleOf& chosen) {
            services_.puzzles.refresh();
            return create<PuzzleScreen>(controlsFor(chosen.puzzle.puzzle.layout.grid()), jobs, services_.puzzles,
                                        services_.boardEvent, chosen.puzzle);
        },
        [&](SolutionOf& solved) {
            return create<SolutionScreen>(controlsFor(solved.puzzle.puzzle.layout.grid()), jobs, solved.puzzle);
        },
        [&](NextDrill&) { return std::unique_ptr<Screen>(); },
        [&](SprintOf& run) {
            const play::BoardControls controls = controlsFor(run.sprint->moment().question.drill.position.grid());
            return create<SprintScreen>(controls, jobs, store, services_.boardEvent, settings.mastered, *run.sprint);
        },
    };
    assert(!std::holds_alternative<NextDrill>(destination));
    return std::visit(screenFor, destination);
}

jobs::Job ScreenFactory::makeDrill(NextDrill drill, std::function<void(std::unique_ptr<Screen>)> done) {
    const std::optional<DrillOfLesson> inLesson = drill.inLesson;
    const Seed seed = context_->host.seed();
    const coach::Pattern pattern =
        inLesson ? inLesson->lesson->drills.value() : coach::patternToRehearse(services_.settings.mastered, seed);
    const auto find = [store = &services_.store, now = context_->host.date(), inLesson, pattern,
                       seed](const std::stop_token&) {
        return inLesson ? freshDrill(pattern, seed) : nextDrill(*store, now, pattern, seed);
    };
    return services_.jobs.start(find, [this, drill, done = std::move(done)](ReadyDrill ready) {
        const play::BoardControls controls = controlsFor(ready.question.drill.position.grid());
        done(create<PracticeScreen>(controls, services_.jobs, services_.store, services_.boardEvent,
                                    services_.settings.mastered, std::move(ready), drill));
    });
}

std::unique_ptr<Screen> ScreenFactory::makeSection(MenuSection section) const {
    settings::Settings& settings = services_.settings;
    services_.analyser.start();
    switch (section) {
        case MenuSection::Play: return create<HomeScreen>(services_.jobs, services_.store, settings, services_.inPlay);
        case MenuSection::Learn: return create<LearnScreen>(services_.jobs, services_.store, settings.mastered);
        case MenuSection::Puzzles: return create<PuzzlesScreen>(services_.puzzles);
        case MenuSection::Progress:
            return create<ProgressScreen>(services_.jobs, services_.store, services_.analyser,
                                          services_.inPlay.session().setup().difficulty);
        case MenuSection::History: return create<HistoryScreen>(services_.jobs, services_.store);
        case MenuSection::Settings: return create<SettingsScreen>(settings);
        case MenuSection::Help: break;
    }
    return create<HelpScreen>(settings);
}

std::unique_ptr<Screen> ScreenFactory::makeFileList(FileTask task) const {
    const std::filesystem::path folder = firstFolderFor(task);
    return create<FilesScreen>(services_.jobs, services_.saver, folder, exportsFolder(), std::move(task));
}

play::BoardControls ScreenFactory::controlsFor(Grid grid) const {
    context_->host.checkSize(grid);
    return {services_.room, services_.settings, grid};
}

play::BoardControls ScreenFactory::controlsToStudy(const replay::Recording& game) const {
    replay::checkHasMoves(game.facts);
    play::BoardControls controls = controlsFor(game.facts.difficulty.grid);
    services_.inPlay.noteMinesShown(*replay::lastLayoutOf(game));
    return controls;
}

std::filesystem::path ScreenFactory::exportsFolder() const { return services_.store.folder().path() / "exports"; }

std::filesystem::path ScreenFactory::firstFolderFor(const FileTask& task) const {
    const bool saving = std::holds_alternative<Saving>(task);
    std::error_code showsInPicker;
    std::filesystem::path folder = platform::toPath(services_.settings.lastFolder);
    if (!std::filesystem::is_directory(folder, showsInPicker)) {
        folder = saving ? exportsFolder() : std::filesystem::current_path(showsInPicker);
    }
    if (saving) std::filesystem::create_directories(exportsFolder(), showsInPicker);
    return std::filesystem::absolute(folder, showsInPicker);
}

}  // namespace minesweeper::app
