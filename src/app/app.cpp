#include "app/app.hpp"

#include <utility>

#include "app/analyse/analyse_screen.hpp"
#include "app/commands/documents.hpp"
#include "app/puzzles/puzzle_screen.hpp"
#include "replay/formats/challenge_code.hpp"
#include "settings/storage.hpp"
#include "view/overloaded.hpp"
#include "wording/guess_text.hpp"

namespace minesweeper::app {

App::App(const program::LaunchOptions& launch, view::Host host, view::Instant now)
    : host_(std::move(host)),
      time_(now),
      store_(store::DataFolder(launch.dataFolder), host_.wake),
      jobs_(host_.wake),
      games_(host_, settings_, store_, inPlay_, router_),
      challenges_({host_, settings_, store_, inPlay_,
                   [this](const Message& message) { return translator_.phrase(message); }, clipboard_, router_,
                   games_}),
      documents_(host_, settings_, jobs_, notices_, router_, games_, challenges_),
      context_{host_,      time_,       translator_,         notices_, mode_, router_, games_, documents_,
               clipboard_, challenges_, settings_.fullscreen},
      factory_(context_,
               {room_, settings_, store_, jobs_, boardEvent_, inPlay_, saver_, analysisDraft_, analyser_, puzzles_}),
      router_(factory_, inPlay_, notices_) {
    inPlay_.onNoneFound([this] { router_.go(NoBoardFound{}); });
    inPlay_.onGameLeft([this](replay::GameKey key) { tellOfLeftGame(key); });
    const store::SettingTexts stored = store_.read(store::loadSettings);
    loadSavedSettings(stored);
    applyFlags(launch);
    openFirstGame(stored);
    const bool wasAnalysing = analysisDraft_.restore(stored);
    const bool hasOpened = openAskedFor(launch);
    attempt([&] {
        if (wasAnalysing && !hasOpened) router_.go(AnalysisOf{});
    });
}

App::~App() = default;

void App::openFirstGame(const store::SettingTexts& stored) {
    std::optional<play::GameSetup> unplayed = boardDraft_.restore(stored);
    const auto tellDamage = [this](const Message& cause) {
        notices_.tell({makeMessage("notice.not_resumed"_text, cause), view::Tone::Bad, 10s});
    };
    if (std::optional<store::ClaimedGame> unfinished = store::claimUnfinishedGame(store_, tellDamage)) {
        games_.resume(std::move(*unfinished));
    } else {
        games_.startFirst();
    }
    if (unplayed && host_.canHold(unplayed->difficulty.grid)) games_.start(std::move(*unplayed));
}

bool App::openAskedFor(const program::LaunchOptions& launch) {
    const bool asksForGame = launch.deal.difficulty || launch.deal.bbbv;
    if (asksForGame)
        games_.startNew(launch.deal.difficulty.value_or(settings_.lastDifficulty.value_or(easy)), launch.deal.bbbv);
    if (launch.puzzle) router_.replaceStudy(PuzzleOf{coach::ladderPuzzle(*launch.puzzle)});
    if (launch.opensDaily) router_.replaceStudy(DailyBoard{});
    if (launch.document) documents_.open({*launch.document});
    if (launch.shareCode) documents_.open(openedByPasting(*launch.shareCode, {}));
    return asksForGame || launch.opensDaily || launch.puzzle || launch.document || launch.shareCode;
}

void App::tellOfLeftGame(replay::GameKey key) {
    notices_.tell({.message = "notice.game_left"_text,
                   .tone = view::Tone::Quiet,
                   .topic = view::Topic::LeftGame,
                   .button = view::NoticeButton{"button.resume"_text, [this, key] { games_.resume(key); }}});
}

void App::loadSavedSettings(const store::SettingTexts& stored) {
    for (const std::string& name : settings::readSettings(stored, settings_)) {
        notices_.tell({makeMessage("notice.wrong_setting"_text, name), view::Tone::Bad, 10s});
        store_.write(name, [name](store::Database& database) { store::deleteSetting(database, name); });
    }
}

void App::applyFlags(const program::LaunchOptions& launch) {
    const program::DealFlags& deal = launch.deal;
    // A seed must give the board that it gives everywhere, whatever this player has set.
    if (deal.seed) {
        inPlay_.askForSeed(*deal.seed);
        settings_.firstClick = dealing::FirstClick::Opening;
    }
    if (deal.firstClick) settings_.firstClick = *deal.firstClick;
    if (launch.fullscreen) settings_.fullscreen = true;
    translator_.setFormats(launch.formats);
    translator_.setLanguage(launch.language.value_or(settings_.language.value_or(wording::languageOfSystem())));
    if (deal.seed || deal.difficulty) settings_.rules = dealing::Rules::Random;
    if (deal.seed || deal.difficulty || deal.rules) settings_.grade = deal.grade;
    if (deal.rules) settings_.rules = *deal.rules;
    // Only what changes from here on is saved, so flags hold for this run alone.
    savedSettings_ = settings_;
}

void App::handle(const view::Command& command, view::Instant when) {
    time_.set(when);
    if (mustWait(command)) {
        inPlay_.hold({command, when});
    } else {
        dispatch(command);
    }
}

void App::overrideSettings(const std::function<void(settings::Settings&)>& change) {
    change(settings_);
    change(savedSettings_);
}

// Input keeps its order behind a deal, except for what has nothing to do with the board or would end the deal.
bool App::mustWait(const view::Command& command) const {
    if (!inPlay_.isDealing()) return false;
    if (std::holds_alternative<view::Room>(command) || std::holds_alternative<view::Quit>(command)) return false;

    std::optional<view::Action> action;
    if (const auto* const press = std::get_if<view::KeyPress>(&command))
        action = settings_.keys.actionFor(*press, view::KeyUse::Board);
    if (const auto* const direct = std::get_if<view::Action>(&command)) action = *direct;
    if (action == view::Action::Restart || action == view::Action::Fullscreen) return false;

    const bool mayPressCancel = action == view::Action::Menu || action == view::Action::Confirm ||
                                std::holds_alternative<view::UseItem>(command) ||
                                std::holds_alternative<view::PadPress>(command);
    return !mayPressCancel || !inPlay_.shownDealProgress();
}

void App::dispatch(const view::Command& command) {
    const view::Overloaded route{
        [this](view::KeyPress press) { typeOrPress(press); },
        [this](view::PadPress press) { pressKey(view::keyPressOf(press, settings_.keys, top().takesMoves())); },
        [this](view::Action action) { perform(action); },
        [this](view::PointerInput input) { top().onPointer(input); },
        [this](view::Scroll wheel) { scroll(wheel.cells); },
        [this](view::Zoom zoom) {
            if (play::BoardControls* const controls = top().controls())
                controls->viewport().zoom(zoom.steps, zoom.about);
        },
        [this](const view::PanAndPinch& by) { pull(by); },
        [this](const view::UseItem& input) {
            if (const std::optional<view::Page>& page = currentPage(); page && !hasGameJustEnded())
                top().focus().use(input, *page);
        },
        [this](view::UseNotice press) { useNotice(press); },
        [this](const view::Pasted& pasted) {
            const std::optional<view::Page>& page = currentPage();
            // A challenge is longer than a field, and of no use in one.
            if (!page || replay::findChallengeCode(pasted.text) || !top().focus().paste(pasted.text, *page))
                documents_.openText(pasted.text);
        },
        [this](const view::OpenFile& open) { documents_.openPath(open.file); },
        [this](const view::Room& room) { resize(room); },
        [this](view::FocusLost away) {
            router_.go(Pause{});
            if (away.why) notices_.tell({*away.why});
        },
        [this](view::Quit) { router_.quit(); },
    };
    attempt([&] { std::visit(route, command); });
}

void App::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const UserError& error) {
        notices_.tell({error.reason(), view::Tone::Bad, 10s});
    }
    syncState();
}

void App::syncState() {
    isPageCurrent_ = false;
    page_.reset();
    router_.screens().destroyClosed();
    if (std::exchange(syncedSerial_, router_.screens().serial()) != router_.screens().serial()) mode_.reset();
    // The position in Analyse may be that of a game which has just been resumed.
    if (std::exchange(syncedGame_, inPlay_.session().row().key) != inPlay_.session().row().key)
        inPlay_.noteStudyOf(analysisDraft_.editor().position());
    if (!inPlay_.leftGame()) notices_.withdraw(view::Topic::LeftGame);
    analysisDraft_.save(router_.screens().contains<AnalyseScreen>());
    boardDraft_.save(inPlay_.session());
    inPlay_.setInSight(isPlayUp() && !isDone());
    if (play::BoardControls* const controls = top().controls()) {
        controls->viewport().keepRoomForBar(top().hasBar());
        controls->viewport().makeRoomForPanel(top().hasPage());
    }
    // The page that comes up after a move starts at its main button.
    if (top().takesMoves()) top().focus().reset();
    if (settings_ != savedSettings_) {
        settings::saveChangedSettings(store_, savedSettings_, settings_);
        savedSettings_ = settings_;
    }
}

void App::advance(view::Instant now) {
    time_.set(now);
    notices_.advance();
    mode_.advance();
    while (std::optional<Message> warning = store_.takeWarning())
        notices_.tell({std::move(*warning), view::Tone::Bad, 20s});
    while (const jobs::Jobs::Delivery result = jobs_.takeResult()) attempt(result);
    while (const std::optional<play::HeldCommand> held = inPlay_.releaseHeld()) {
        time_.set(held->when);
        dispatch(held->command);
    }
    time_.set(now);
    inPlay_.advance();
    attempt([this] { top().advance(); });
}

void App::finishJobs() {
    while (jobs_.waitForAll()) advance(now());
}

std::optional<view::Instant> App::nextWake() const {
    return view::earlier(view::earlier(notices_.nextWake(), mode_.nextWake()),
                         view::earlier(inPlay_.nextWake(), router_.screens().top().nextWake()));
}

view::View App::view() {
    const wording::Wording& words = translator_.words();
    view::View view{.boardEvent = &boardEvent_, .page = currentPage(), .footer = top().footer()};
    router_.screens().board().describeBoard(view);
    const bool showsGameInPlay = view.board.game == &inPlay_.game();
    if (showsGameInPlay && !isPlayUp() && inPlay_.game().status() == Status::Playing) {
        view.header.state = words("state.paused"_text);
    }
    view.title = words("app.title"_text, "app.name"_text, view.header.game, view.header.state);

    if (view.page && view.page->focused<view::TextField>() != nullptr) view.footer = words("keys.typing"_text);
    if (room_.isByTouch) view.footer = top().takesMoves() ? words("touch.play"_text) : "";
    if (view.board.start && top().takesMoves())
        view.footer = words("details.and"_text, "notice.start_here"_text, view.footer);
    if (view.page && !view::aboutFocus(*view.page).empty()) view.footer = view::aboutFocus(*view.page);
    if (view.page && view.page->placement == view::Placement::Overlay) view.board = view.board.hidden();
    if (const std::optional<double> odds = view.board.untouchedOdds()) {
        view.footer = words("details.and"_text, wording::untouchedOddsText(*odds), view.footer);
    }
    if (view.board.cursor) view.underCursor = words("tile.under_cursor"_text, view.board.nameAt(*view.board.cursor));

    for (const view::Notice& notice : shownNotices()) {
        view.notices.push_back(
            {translator_.phrase(notice.message), notice.tone, notice.button ? words(notice.button->label) : ""});
    }
    return view;
}

std::string App::close(view::Instant now) {
    handle(view::Quit{}, now);
    inPlay_.finish();
    store_.close();
    const std::optional<Message> lastError = store_.lastError();
    if (!lastError) return {};
    return translator_.words()("notice.not_saved_in"_text, *lastError, platform::toText(store_.folder().path())) + '\n';
}

const std::optional<view::Page>& App::currentPage() {
    if (isPageCurrent_) return page_;
    page_ = top().page();
    isPageCurrent_ = true;
    if (page_) page_->serial = router_.screens().serial();
    if (page_ && !top().takesMoves()) top().focus().mark(*page_);
    return page_;
}

void App::typeOrPress(view::KeyPress press) {
    const std::optional<view::Page>& page = currentPage();
    if (!page || !top().focus().type(press, settings_.keys.actionFor(press), *page)) pressKey(press);
}

void App::pressKey(view::KeyPress press) {
    const view::KeyUse offBoardUse = isPlayUp() ? view::KeyUse::EndOfGame : view::KeyUse::Page;
    const std::optional<view::Action> action =
        settings_.keys.actionFor(press, top().takesMoves() ? view::KeyUse::Board : offBoardUse);
    const bool isForScreen = !hasGameJustEnded() && action != view::Action::Fullscreen;
    if (isForScreen) {
        if (top().onKey(press, action)) return;
        const std::optional<view::Page>& page = currentPage();
        if (page && top().focus().pressShortcut(press, *page)) return;
    }
    if (action) perform(*action);
}

void App::perform(view::Action action) {
    if (performAnywhere(action) || hasGameJustEnded()) return;
    Screen& screen = top();
    const std::optional<view::Page>& page = currentPage();
    if (page && screen.focus().actInList(action, *page)) return;
    if (screen.controls() != nullptr && screen.controls()->zoomOrPan(action)) return;
    if (usePencil(action) || screen.onAction(action)) return;
    if (action == view::Action::Menu) {
        screen.onBack();
    } else if (page) {
        screen.focus().act(action, *page);
    }
}

bool App::usePencil(view::Action action) {
    if (action != view::Action::Pencil && action != view::Action::RubOut) return false;
    if (!top().takesPencil()) return false;
    mode_.reset();
    play::Pencil& pencil = top().controls()->pencil();
    if (action == view::Action::Pencil) pencil.isOn = !pencil.isOn;
    if (action == view::Action::RubOut) pencil.rubOut();
    return true;
}

std::optional<view::Notice> App::pencilNotice() {
    // A puzzle has the pencil in its panel.
    if (!top().takesPencil() || puzzle() != nullptr || host_.has(view::Ability::Speech)) return std::nullopt;
    const play::Pencil& pencil = top().controls()->pencil();
    if (!pencil.isOn) return std::nullopt;
    const Position& position = *router_.shownBoard().position;
    const std::optional<Message> objection = pencil.objection(position);
    view::Notice line{objection.value_or(makeMessage("pencil.is_on"_text, translator_.labelOf(view::Action::Pencil))),
                      objection ? view::Tone::Bad : view::Tone::Accent};
    if (!pencil.highlights(position).empty())
        line.button = {"action.rub_out"_text, [this] { usePencil(view::Action::RubOut); }};
    return line;
}

PuzzleScreen* App::puzzle() { return dynamic_cast<PuzzleScreen*>(&top()); }

const PuzzleScreen* App::puzzle() const { return dynamic_cast<const PuzzleScreen*>(&router_.screens().top()); }

bool App::performAnywhere(view::Action action) {
    switch (action) {
        case view::Action::Restart: games_.startAnother(); return true;
        case view::Action::Fullscreen:
            if (host_.has(view::Ability::Fullscreen)) settings_.fullscreen = !settings_.fullscreen;
            return true;
        case view::Action::Copy:
            if (host_.has(view::Ability::Clipboard)) clipboard_.copy(router_.shownBoard());
            return true;
        case view::Action::Paste:
            if (host_.has(view::Ability::Clipboard)) documents_.openClipboard();
            return true;
        case view::Action::Help:
            if (!top().onAction(action)) router_.go(Menu{MenuSection::Help});
            return true;
        default: return false;
    }
}

std::vector<view::Notice> App::shownNotices() {
    std::vector<view::Notice> lines;
    if (const std::optional<Message> error = store_.lastError())
        lines.push_back({makeMessage("notice.not_saved"_text, *error), view::Tone::Bad});
    if (std::optional<view::Notice> line = mode_.notice()) lines.push_back(std::move(*line));
    if (std::optional<view::Notice> line = pencilNotice()) lines.push_back(std::move(*line));
    for (view::Notice& notice : notices_.shown()) lines.push_back(std::move(notice));
    // Fingers have no key that fits the board again.
    play::BoardControls* const controls = top().controls();
    if (lines.empty() && room_.isByTouch && controls != nullptr && controls->viewport().isZoomed()) {
        lines.push_back({.message = "notice.zoomed"_text,
                         .tone = view::Tone::Quiet,
                         .button = view::NoticeButton{"button.fit"_text, [controls] { controls->viewport().fit(); }}});
    }
    return lines;
}

void App::useNotice(view::UseNotice press) {
    const std::vector<view::Notice> lines = shownNotices();
    if (press.index < 0 || press.index >= std::ssize(lines)) return;
    const view::Notice& line = lines[press.index];
    if (line.button && line.topic) notices_.withdraw(*line.topic);
    if (line.button) line.button->onPress();
}

void App::scroll(view::Direction cells) {
    if (play::BoardControls* const controls = top().controls()) {
        const int cellSize = controls->viewport().frame().cellSize;
        controls->viewport().pan(cells.across * cellSize, cells.down * cellSize);
    } else if (const std::optional<view::Page>& page = currentPage()) {
        top().focus().scroll(cells.down, *page);
    }
}

void App::pull(const view::PanAndPinch& by) {
    if (top().controls() == nullptr) return;
    view::Viewport& viewport = top().controls()->viewport();
    if (by.cellSize) viewport.zoomTo(*by.cellSize, by.from);
    viewport.pan(by.from.x - by.to.x, by.from.y - by.to.y);
}

void App::resize(const view::Room& room) {
    room_ = room;
    translator_.setByTouch(room.isByTouch);
    play::BoardControls& controls = *router_.screens().board().controls();
    controls.goTo(controls.cursor());
}

}  // namespace minesweeper::app
