#include "app/app.hpp"

#include <utility>

#include "app/commands/documents.hpp"
#include "settings/storage.hpp"
#include "view/overloaded.hpp"
#include "wording/guess_text.hpp"

namespace minesweeper {

App::App(const LaunchOptions& launch, Host host, Instant now)
    : host_(std::move(host)),
      time_(now),
      store_(DataFolder(launch.dataFolder), host_.wake),
      jobs_(host_.wake),
      games_(host_, settings_, inPlay_, router_),
      documents_(host_, settings_, jobs_, notices_, router_, games_),
      context_{host_, time_, translator_, notices_, router_, games_, documents_, clipboard_, settings_.fullscreen},
      factory_(context_, {room_, settings_, store_, jobs_, boardEvent_, inPlay_, saver_, analyser_}),
      router_(factory_, inPlay_, notices_) {
    inPlay_.onNoneFound([this] { router_.go(NoBoardFound{}); });
    loadSavedSettings();
    applyFlags(launch);
    openFirstGame();
    if (launch.deal.difficulty || launch.deal.bbbv) {
        games_.startNew(launch.deal.difficulty.value_or(settings_.lastGame.value_or(easy)), launch.deal.bbbv);
    }
    if (launch.document) documents_.open({*launch.document});
    if (launch.shareCode) documents_.open(openedByPasting(*launch.shareCode, {}));
    syncState();
}

App::~App() = default;

void App::openFirstGame() {
    const auto tellDamage = [this](const Message& cause) {
        notices_.tell({makeMessage("notice.not_resumed"_text, cause), Tone::Bad, 10s});
    };
    if (std::optional<ClaimedGame> unfinished = claimUnfinishedGame(store_, tellDamage)) {
        games_.resume(std::move(*unfinished));
    } else {
        games_.startFirst();
    }
}

void App::loadSavedSettings() {
    for (const std::string& name : readSettings(store_.read(loadSettings), settings_)) {
        notices_.tell({makeMessage("notice.wrong_setting"_text, name), Tone::Bad, 10s});
        store_.write(name, [name](Database& database) { deleteSetting(database, name); });
    }
}

void App::applyFlags(const LaunchOptions& launch) {
    const DealFlags& deal = launch.deal;
    // A seed must give the board that it gives everywhere, whatever this player has set.
    if (deal.seed) {
        inPlay_.askForSeed(*deal.seed);
        settings_.firstClick = FirstClick::Opening;
    }
    if (deal.firstClick) settings_.firstClick = *deal.firstClick;
    if (launch.fullscreen) settings_.fullscreen = true;
    translator_.setFormats(launch.formats);
    translator_.setLanguage(launch.language.value_or(settings_.language.value_or(languageOfSystem())));
    if (deal.seed || deal.difficulty) settings_.rules = Rules::Random;
    if (deal.seed || deal.difficulty || deal.rules) settings_.grade = deal.grade;
    if (deal.rules) settings_.rules = *deal.rules;
    // Only what changes from here on is saved, so flags hold for this run alone.
    savedSettings_ = settings_;
}

void App::handle(const Command& command, Instant when) {
    time_.set(when);
    if (mustWait(command)) {
        inPlay_.hold({command, when});
    } else {
        dispatch(command);
    }
}

void App::overrideSettings(const std::function<void(Settings&)>& change) {
    change(settings_);
    change(savedSettings_);
}

// Input keeps its order behind a deal, except for what has nothing to do with the board or would end the deal.
bool App::mustWait(const Command& command) const {
    if (!inPlay_.isDealing()) return false;
    if (std::holds_alternative<Room>(command) || std::holds_alternative<Quit>(command)) return false;

    std::optional<Action> action;
    if (const auto* const press = std::get_if<KeyPress>(&command))
        action = settings_.keys.actionFor(*press, KeyUse::Board);
    if (const auto* const direct = std::get_if<Action>(&command)) action = *direct;
    if (action == Action::Restart || action == Action::Fullscreen) return false;

    const bool mayPressCancel = action == Action::Menu || action == Action::Confirm ||
                                std::holds_alternative<UseItem>(command) || std::holds_alternative<PadPress>(command);
    return !mayPressCancel || !inPlay_.shownDealProgress();
}

void App::dispatch(const Command& command) {
    const Overloaded route{
        [this](KeyPress press) { typeOrPress(press); },
        [this](PadPress press) { pressKey(keyPressOf(press, settings_.keys, top().takesMoves())); },
        [this](Action action) { perform(action); },
        [this](PointerInput input) { top().onPointer(input); },
        [this](Scroll wheel) { scroll(wheel.cells); },
        [this](Zoom zoom) {
            if (BoardControls* const controls = top().controls()) controls->viewport().zoom(zoom.steps, zoom.about);
        },
        [this](const PanAndPinch& by) { pull(by); },
        [this](const UseItem& input) {
            if (const std::optional<Page>& page = currentPage(); page && !isGuarded()) top().focus().use(input, *page);
        },
        [this](const Pasted& pasted) {
            const std::optional<Page>& page = currentPage();
            if (!page || !top().focus().paste(pasted.text, *page)) documents_.openText(pasted.text);
        },
        [this](const OpenFile& open) { documents_.openPath(open.file); },
        [this](const Room& room) { resize(room); },
        [this](FocusLost away) {
            router_.go(Pause{});
            if (away.why) notices_.tell({*away.why});
        },
        [this](Quit) { router_.quit(); },
    };
    attempt([&] { std::visit(route, command); });
}

void App::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const UserError& error) {
        notices_.tell({error.reason(), Tone::Bad, 10s});
    }
    syncState();
}

void App::syncState() {
    isPageCurrent_ = false;
    page_.reset();
    router_.screens().destroyClosed();
    inPlay_.setInSight(isPlayUp() && !isDone());
    if (BoardControls* const controls = top().controls()) controls->viewport().makeRoomForPanel(top().hasPage());
    // The page that comes up after a move starts at its main button.
    if (top().takesMoves()) top().focus().reset();
    if (settings_ != savedSettings_) {
        saveChangedSettings(store_, savedSettings_, settings_);
        savedSettings_ = settings_;
    }
}

void App::advance(Instant now) {
    time_.set(now);
    notices_.advance();
    while (std::optional<Message> warning = store_.takeWarning()) notices_.tell({std::move(*warning), Tone::Bad, 20s});
    while (const Jobs::Delivery result = jobs_.takeResult()) attempt(result);
    while (const std::optional<HeldCommand> held = inPlay_.releaseHeld()) {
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

std::optional<Instant> App::nextWake() const {
    return earlier(earlier(notices_.nextWake(), inPlay_.nextWake()), router_.screens().top().nextWake());
}

View App::view() {
    const Wording& words = translator_.words();
    View view{.boardEvent = &boardEvent_, .page = currentPage(), .footer = top().footer()};
    router_.screens().board().describeBoard(view);
    const bool showsGameInPlay = view.board.game == &inPlay_.game();
    if (showsGameInPlay && !isPlayUp() && inPlay_.game().status() == Status::Playing) {
        view.header.state = words("state.paused"_text);
    }
    view.title = words("app.title"_text, "app.name"_text, view.header.game, view.header.state);

    if (view.page && view.page->focused<TextField>() != nullptr) view.footer = words("keys.typing"_text);
    if (room_.isByTouch) view.footer = top().takesMoves() ? words("touch.play"_text) : "";
    if (view.page && !aboutFocus(*view.page).empty()) view.footer = aboutFocus(*view.page);
    if (view.page && view.page->placement == Placement::Overlay) view.board = view.board.hidden();
    if (const std::optional<double> odds = view.board.untouchedOdds()) {
        view.footer = words("details.and"_text, untouchedOddsText(*odds), view.footer);
    }
    if (view.board.cursor) view.underCursor = words("tile.under_cursor"_text, view.board.nameAt(*view.board.cursor));

    if (const std::optional<Message> lastError = store_.lastError()) {
        view.notices.push_back({words("notice.not_saved"_text, *lastError), Tone::Bad});
    }
    for (const Notice& notice : notices_.shown())
        view.notices.push_back({translator_.phrase(notice.message), notice.tone});
    return view;
}

std::string App::close(Instant now) {
    handle(Quit{}, now);
    inPlay_.finish();
    store_.close();
    const std::optional<Message> lastError = store_.lastError();
    if (!lastError) return {};
    return translator_.words()("notice.not_saved_in"_text, *lastError, toText(store_.folder().path())) + '\n';
}

const std::optional<Page>& App::currentPage() {
    if (isPageCurrent_) return page_;
    page_ = top().page();
    isPageCurrent_ = true;
    if (page_) page_->serial = router_.screens().serial();
    if (page_ && !top().takesMoves()) top().focus().mark(*page_);
    return page_;
}

void App::typeOrPress(KeyPress press) {
    const std::optional<Page>& page = currentPage();
    if (!page || !top().focus().type(press, settings_.keys.actionFor(press), *page)) pressKey(press);
}

void App::pressKey(KeyPress press) {
    const KeyUse offBoardUse = isPlayUp() ? KeyUse::EndOfGame : KeyUse::Page;
    const std::optional<Action> action =
        settings_.keys.actionFor(press, top().takesMoves() ? KeyUse::Board : offBoardUse);
    const bool isForScreen = !isGuarded() && action != Action::Fullscreen;
    if (isForScreen) {
        if (top().onKey(press, action)) return;
        const std::optional<Page>& page = currentPage();
        if (page && top().focus().pressShortcut(press, *page)) return;
    }
    if (action) perform(*action);
}

void App::perform(Action action) {
    if (performAnywhere(action) || isGuarded()) return;
    Screen& screen = top();
    const std::optional<Page>& page = currentPage();
    if (page && screen.focus().actInList(action, *page)) return;
    if (screen.controls() != nullptr && screen.controls()->look(action)) return;
    if (screen.onAction(action)) return;
    if (action == Action::Menu) {
        screen.onBack();
    } else if (page) {
        screen.focus().act(action, *page);
    }
}

bool App::performAnywhere(Action action) {
    switch (action) {
        case Action::Restart: games_.startAnother(); return true;
        case Action::Fullscreen:
            if (host_.has(Ability::Fullscreen)) settings_.fullscreen = !settings_.fullscreen;
            return true;
        case Action::Copy:
            if (host_.has(Ability::Clipboard)) clipboard_.copy(router_.shownBoard());
            return true;
        case Action::Paste:
            if (host_.has(Ability::Clipboard)) documents_.openClipboard();
            return true;
        case Action::Help:
            if (!top().onAction(action)) router_.go(Menu{MenuSection::Help});
            return true;
        default: return false;
    }
}

void App::scroll(Direction cells) {
    if (BoardControls* const controls = top().controls()) {
        const int cellSize = controls->viewport().frame().cellSize;
        controls->viewport().pan(cells.across * cellSize, cells.down * cellSize);
    } else if (const std::optional<Page>& page = currentPage()) {
        top().focus().scroll(cells.down, *page);
    }
}

void App::pull(const PanAndPinch& by) {
    if (top().controls() == nullptr) return;
    Viewport& viewport = top().controls()->viewport();
    if (by.cellSize) viewport.zoomTo(*by.cellSize, by.from);
    viewport.pan(by.from.x - by.to.x, by.from.y - by.to.y);
}

void App::resize(const Room& room) {
    room_ = room;
    translator_.setByTouch(room.isByTouch);
    BoardControls& controls = *router_.screens().board().controls();
    controls.goTo(controls.cursor());
}

}  // namespace minesweeper
