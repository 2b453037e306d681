#include "app/router.hpp"

#include "app/game/comparison_screen.hpp"
#include "app/game/none_found_screen.hpp"
#include "app/game/paused_screen.hpp"
#include "app/game/play_screen.hpp"
#include "app/game/race_screen.hpp"
#include "app/library/details_screen.hpp"
#include "app/library/dialog_screen.hpp"
#include "app/library/files_screen.hpp"
#include "app/library/history_screen.hpp"
#include "app/library/import_screen.hpp"
#include "app/library/progress_screen.hpp"
#include "app/library/save_screen.hpp"
#include "app/library/share_screen.hpp"
#include "app/menu/code_screen.hpp"
#include "app/menu/custom_screen.hpp"
#include "app/menu/daily_screen.hpp"
#include "app/menu/help_screen.hpp"
#include "app/menu/keys_screen.hpp"
#include "app/menu/language_screen.hpp"
#include "app/menu/learn_screen.hpp"
#include "app/menu/load_data_screen.hpp"
#include "app/menu/new_game_screen.hpp"
#include "app/menu/settings_screen.hpp"
#include "app/menu/speed_screen.hpp"
#include "app/study/lesson_screen.hpp"
#include "app/study/position_screen.hpp"
#include "app/study/practice_screen.hpp"
#include "app/study/review_screen.hpp"
#include "app/study/sprint_screen.hpp"
#include "app/study/viewer_screen.hpp"
#include "platform/system.hpp"
#include "view/overloaded.hpp"

namespace minesweeper {

Router::Router(const Host& host, const LoopTime& time, const Room& room, Settings& settings, Store& store, Jobs& jobs,
               Notices& notices, Cue& cue, GameInPlay& inPlay)
    : host_(&host),
      time_(&time),
      room_(&room),
      settings_(&settings),
      store_(&store),
      jobs_(&jobs),
      notices_(&notices),
      cue_(&cue),
      inPlay_(&inPlay),
      voice_(host, settings, notices),
      saver_(jobs, notices),
      analyst_(jobs, store, [&inPlay] { return inPlay.session().clock().isRunning(); }) {
    inPlay.onNoneFound([this] { push<NoneFoundScreen>(*settings_, inPlay_->session().setup()); });
}

void Router::openFirstScreen() {
    const auto tellDamage = [this](const Message& cause) {
        notices_->tell({say("notice.not_resumed"_text, cause), Tone::Bad, 10s});
    };
    if (std::optional<ClaimedGame> unfinished = claimUnfinishedGame(*store_, tellDamage)) {
        go(ResumeOf{std::move(*unfinished)});
        return;
    }
    inPlay_->startFresh(settings_->lastGame.value_or(easy));
    showNewGame();
    isFirstLaunch_ = !settings_->lastGame;
    if (isFirstLaunch_) go(Menu{});
}

void Router::go(Destination destination) {
    const Overloaded open{
        [this](NewGame& game) {
            checkSize(game.difficulty.grid);
            settings_->lastGame = game.difficulty;
            inPlay_->startFresh(game.difficulty, game.bbbv);
            showNewGame();
        },
        [this](GameOf& game) {
            checkSize(game.setup.difficulty.grid);
            inPlay_->start(std::move(game.setup));
            showNewGame();
        },
        [this](ResumeOf& game) {
            inPlay_->startResumed(std::move(game.claimed));
            showNewGame();
            pauseRunningGame();
        },
        [this](RetryOf& game) {
            inPlay_->startFrom(std::move(game.before), game.cursor);
            showNewGame();
        },
        [this](RaceAgainst& race) { startRace(std::move(race.rival)); },
        [this](BackToBoard&) { showNewGame(); },
        [this](Pause&) { pauseRunningGame(); },
        [this](Menu& menu) { openSection(menu.section); },
        [this](CustomBoard&) { push<CustomScreen>(*settings_); },
        [this](DailyBoard&) { push<DailyScreen>(*store_, inPlay_->session()); },
        [this](KeyBindings&) { push<KeysScreen>(settings_->keys); },
        [this](LanguageChoice&) { push<LanguageScreen>(); },
        [this](DataLoading&) { push<LoadDataScreen>(); },
        [this](SpeedSettings&) { push<SpeedScreen>(*settings_); },
        [this](TypedCode&) { push<CodeScreen>(*jobs_); },
        [this](FilePicker& picker) {
            const std::filesystem::path folder = firstFolderFor(picker.errand);
            if (host_->canPickFile()) {
                push<DialogScreen>(*jobs_, folder, std::move(picker.errand));
            } else {
                go(FileList{std::move(picker.errand)});
            }
        },
        [this](FileList& list) {
            const std::filesystem::path folder = firstFolderFor(list.errand);
            push<FilesScreen>(*jobs_, folder, exportsFolder(), std::move(list.errand));
        },
        [this](ImportOf& from) {
            settings_->lastFolder = toText(from.folder);
            push<ImportScreen>(*jobs_, store_->folder(), std::move(from.folder));
        },
        [this](ComparisonOf& race) { push<ComparisonScreen>(std::move(race.ours), std::move(race.result)); },
        [this](CodeOf& shared) { push<ShareScreen>(shared.board); },
        [this](DetailsOf& game) { push<DetailsScreen>(*jobs_, *store_, std::move(game.recording), game.origin); },
        [this](ReplayOf& game) {
            const BoardControls controls = controlsFor(game.recording.facts.difficulty.grid);
            push<ViewerScreen>(controls, *jobs_, std::move(game));
        },
        [this](ReviewOf& game) {
            const BoardControls controls = controlsFor(game.recording.facts.difficulty.grid);
            push<ReviewScreen>(controls, *jobs_, std::move(game.recording));
        },
        [this](AnalysisOf& study) {
            const BoardControls controls = controlsFor(study.position.grid());
            push<PositionScreen>(controls, *jobs_, *inPlay_, std::move(study.position));
        },
        [this](SavingOf& game) { push<SaveScreen>(std::move(game.recording)); },
        [this](LessonOf& chosen) {
            leaveCourseScreen();
            LessonRun run(*chosen.lesson);
            const BoardControls controls = controlsFor(run.game().grid());
            push<LessonScreen>(controls, *jobs_, *settings_, *cue_, std::move(run));
        },
        [this](NextDrill&) { prepareDrill(std::nullopt); },
        [this](DrillOfLesson& inLesson) { prepareDrill(inLesson); },
        [this](SprintOn& asked) {
            const auto gather = [store = store_, asked](const std::stop_token&) {
                return sprintOn(*store, asked.filter, asked.weakness);
            };
            preparing_ = jobs_->startInSteps(gather, [this](Sprint sprint) { go(std::move(sprint)); });
        },
        [this](Sprint& sprint) {
            leaveCourseScreen();
            const BoardControls controls = controlsFor(sprint.moment().question.drill.position.grid());
            push<SprintScreen>(controls, *jobs_, *store_, *cue_, settings_->mastered, std::move(sprint));
        },
        [this](FileAt& at) { openPath(at.file); },
        [this](PastedText& pasted) {
            prepareDocument([text = pasted.text](const std::stop_token& stop) { return openedByPasting(text, stop); });
        },
        [this](SaveAt& at) {
            settings_->lastFolder = toText(at.file.parent_path());
            saver_.save(at.file, std::move(at.saving));
        },
        [this](Exit&) { hasExited_ = true; },
    };
    std::visit(open, destination);
}

void Router::goBack() {
    preparing_.reset();
    screens_.close();
    if (isFirstLaunch_ && screens_.isPlayUp()) go(NewGame{easy});
}

void Router::toggleFullscreen() {
    if (host_->has(Ability::Fullscreen)) settings_->fullscreen = !settings_->fullscreen;
}

// A player who came by the side column stays in it.
void Router::openSection(MenuSection section) {
    analyst_.start();
    std::optional<ItemPlace> focus;
    if (screens_.isUp<SectionScreen>()) {
        focus = screens_.top().focus().place();
        preparing_.reset();
        screens_.close();
    }
    pushSection(section);
    const std::optional<Page> page = screens_.top().page();
    const Item* const item = focus && page ? page->at(*focus) : nullptr;
    const Section* const focused = item != nullptr ? item->as<Section>() : nullptr;
    if (focus && focused != nullptr && focused->isOpen) screens_.top().focus().moveTo(*focus);
}

void Router::pushSection(MenuSection section) {
    using Occasion = NewGameScreen::Occasion;
    switch (section) {
        case MenuSection::Play:
            push<NewGameScreen>(*settings_, *inPlay_, isFirstLaunch_ ? Occasion::FirstLaunch : Occasion::Later);
            break;
        case MenuSection::Learn: push<LearnScreen>(*jobs_, *store_, settings_->mastered); break;
        case MenuSection::Progress:
            push<ProgressScreen>(*jobs_, *store_, analyst_, inPlay_->session().setup().difficulty);
            break;
        case MenuSection::History: push<HistoryScreen>(*jobs_, *store_); break;
        case MenuSection::Settings: push<SettingsScreen>(*settings_); break;
        case MenuSection::Help: push<HelpScreen>(*settings_); break;
    }
}

std::filesystem::path Router::firstFolderFor(const FileErrand& errand) const {
    const bool saving = std::holds_alternative<Saving>(errand);
    std::error_code showsInPicker;
    std::filesystem::path folder = toPath(settings_->lastFolder);
    if (!std::filesystem::is_directory(folder, showsInPicker)) {
        folder = saving ? exportsFolder() : std::filesystem::current_path(showsInPicker);
    }
    if (saving) std::filesystem::create_directories(exportsFolder(), showsInPicker);
    return std::filesystem::absolute(folder, showsInPicker);
}

void Router::showNewGame() {
    preparing_.reset();
    isFirstLaunch_ = false;
    screens_.closeAll();
    push<PlayScreen>(*inPlay_, *settings_);
}

void Router::startRace(Recording rival) {
    checkSize(rival.facts.difficulty.grid);
    inPlay_->start(setupFor(boardIn(rival)));
    showNewGame();
    screens_.close();
    push<RaceScreen>(*inPlay_, *settings_, std::move(rival));
}

void Router::pauseRunningGame() {
    if (screens_.isPlayUp() && inPlay_->game().status() == Status::Playing) push<PausedScreen>(inPlay_->shownTime());
}

void Router::leaveCourseScreen() {
    preparing_.reset();
    notices_->withdraw(Topic::Question);
    if (screens_.isUp<CourseScreen>()) screens_.close();
}

void Router::prepareDrill(std::optional<DrillOfLesson> inLesson) {
    const Seed seed = host_->seed();
    const Pattern pattern = inLesson ? inLesson->lesson->drills.value() : patternToRehearse(settings_->mastered, seed);
    const auto find = [store = store_, now = host_->date(), inLesson, pattern, seed](const std::stop_token&) {
        return inLesson ? freshDrill(pattern, seed) : nextDrill(*store, now, pattern, seed);
    };
    preparing_ = jobs_->start(find, [this, inLesson](ReadyDrill drill) {
        leaveCourseScreen();
        const BoardControls controls = controlsFor(drill.question.drill.position.grid());
        push<PracticeScreen>(controls, *jobs_, *store_, *cue_, settings_->mastered, std::move(drill), inLesson);
    });
}

void Router::openPath(const std::filesystem::path& path) {
    std::error_code showsOnReading;
    if (std::filesystem::is_directory(path, showsOnReading)) {
        go(ImportOf{path});
        return;
    }
    settings_->lastFolder = toText(path.parent_path());
    prepareDocument([path](const std::stop_token&) { return Opened{readDocument(path)}; });
}

void Router::prepareDocument(std::function<Opened(const std::stop_token&)> read) {
    notices_->withdraw(Topic::Opening);
    preparing_ = jobs_->start(
        std::move(read), [this](Opened opened) { openDocument(std::move(opened)); },
        [this](const Message& cause) {
            notices_->tell({cause, Tone::Bad, 10s, Topic::Opening});
        });
}

void Router::openDocument(Opened opened) {
    Document& document = opened.document;
    if (const auto* const board = std::get_if<Board>(&document)) {
        go(GameOf{setupOfOpened(*board, opened.isNoGuessCode)});
        return;
    }
    if (screens_.isUp<StudyScreen>()) screens_.close();
    pauseRunningGame();
    if (auto* const recording = std::get_if<Recording>(&document)) {
        go(ReplayOf{std::move(*recording)});
        return;
    }
    go(AnalysisOf{std::get<Position>(std::move(document))});
}

void Router::copy(const std::string& text, TextKey done) {
    host_->copy(text);
    notices_->tell({done, Tone::Good});
}

void Router::paste() {
    if (std::optional<std::string> text = host_->paste()) go(PastedText{std::move(*text)});
}

void Router::checkSize(Grid grid) const {
    if (host_->mostCells && grid.cellCount() > *host_->mostCells) refuse("web.too_large"_text, *host_->mostCells);
}

BoardControls Router::controlsFor(Grid grid) const {
    checkSize(grid);
    return {*room_, *settings_, grid};
}

void Router::copyBoard() {
    View view;
    screens_.board().describeBoard(view);
    const Game* const game = view.board.game;
    if (game != nullptr && game->isOver()) {
        copy(toText(Board{*game->layout(), {}}), "notice.copied_board"_text);
    } else {
        copy(toText(*view.board.position), "notice.copied_position"_text);
    }
}

}  // namespace minesweeper
