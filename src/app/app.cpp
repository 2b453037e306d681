#include "app/app.hpp"

#include "app/screens/help_screen.hpp"
#include "app/screens/opening.hpp"
#include "app/screens/start_screen.hpp"
#include "app/screens/starting.hpp"
#include "app/view/compose.hpp"

namespace minesweeper {

App::App(const Launch& launch, Host host, Instant now) : context_(std::move(host), launch.dataFolder) {
    context_.now = now;
    for (const std::string& name : readSettings(context_.store.read(loadSettings), context_.settings)) {
        context_.tell(say("notice.wrong_setting"_text, name), Tone::Bad, 10s);
        context_.store.write(name, [name](Database& database) { forgetSetting(database, name); });
    }
    applyFlags(launch);
    showFirstScreen(launch);
    settle();
}

void App::applyFlags(const Launch& launch) {
    Settings& settings = context_.settings;
    const DealFlags& deal = launch.deal;
    // A seed must give the board that it gives everywhere, whatever this player has set.
    settings.firstClick = deal.firstClick.value_or(deal.seed ? FirstClick::Opening : settings.firstClick);
    settings.fullscreen = settings.fullscreen || launch.fullscreen;
    context_.setLanguage(launch.language.value_or(settings.language.value_or(languageOfSystem())));
    context_.askedSeed = deal.seed;
    savedSettings_ = settings;  // Those flags hold for this run only.
    settings.rules = deal.rules.value_or(deal.difficulty || deal.seed ? Rules::Random : settings.rules);
}

void App::showFirstScreen(const Launch& launch) {
    const auto tellDamage = [this](const Message& cause) {
        context_.tell(say("notice.not_resumed"_text, cause), Tone::Bad, 10s);
    };
    const std::optional<Difficulty> lastGame = context_.settings.lastGame;
    if (std::optional<ClaimedGame> unfinished = claimUnfinishedGame(context_.store, tellDamage)) {
        resumeGame(context_, std::move(*unfinished));
    } else {
        startGame(context_, freshSetup(context_, lastGame.value_or(easy)));
        if (!lastGame) context_.screens.open<StartScreen>(context_);
    }
    if (launch.deal.difficulty) startNewGame(context_, *launch.deal.difficulty);
    if (launch.document) openDocument(context_, *launch.document);
}

void App::handle(const Command& command, Instant when) {
    context_.now = when;
    if (mustWait(command)) {
        context_.waiting.push_back(command);
    } else {
        carryOut(command);
    }
}

// Moves keep their order behind a deal. A restart never waits, and nor does the way to cancel once it is shown.
bool App::mustWait(const Command& command) const {
    const Screen::Readiness readiness = context_.screens.top().readiness();
    if (readiness == Screen::Readiness::Ready || std::holds_alternative<Room>(command) ||
        std::holds_alternative<Quit>(command))
        return false;
    std::optional<Action> action;
    if (const auto* const press = std::get_if<KeyPress>(&command)) action = context_.settings.keys.actionFor(*press);
    if (const auto* const direct = std::get_if<Action>(&command)) action = *direct;
    const bool mayCancel = action == Action::Menu || action == Action::Confirm ||
                           std::holds_alternative<Choose>(command) || std::holds_alternative<PadPress>(command);
    return action != Action::Restart && !(mayCancel && readiness == Screen::Readiness::OnlyToCancel);
}

void App::carryOut(const Command& command) {
    attempt([&] { std::visit([this](const auto& each) { take(each); }, command); });
}

void App::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const Refusal& refusal) {
        context_.tell(refusal.reason(), Tone::Bad, 10s);
    }
    settle();
}

void App::advance(Instant now) {
    context_.now = now;
    if (context_.notice && context_.notice->until <= now) context_.notice.reset();
    if (std::optional<Message> news = context_.store.takeNews()) context_.tell(std::move(*news), Tone::Bad, 20s);
    while (const Jobs::Delivery result = context_.jobs.takeResult()) attempt(result);
    while (!context_.waiting.empty() && context_.screens.top().readiness() == Screen::Readiness::Ready) {
        const Command command = std::move(context_.waiting.front());
        context_.waiting.pop_front();
        carryOut(command);
    }
    context_.session->tick(now);
    context_.screens.top().advance();
}

void App::finishJobs() {
    while (context_.jobs.waitForAll()) advance(context_.now);
}

std::optional<Instant> App::nextWake() const {
    const std::optional<Instant> noticeEnds = context_.notice ? std::optional(context_.notice->until) : std::nullopt;
    return earlier(earlier(noticeEnds, context_.screens.top().nextWake()),
                   context_.session->clock().nextSecond(context_.now));
}

View App::view() { return composeView(context_); }

std::string App::close(Instant now) {
    handle(Quit{}, now);
    context_.store.close();
    const std::optional<Message> trouble = context_.store.trouble();
    if (!trouble) return {};
    return context_.words()("notice.not_saved_in"_text, *trouble, toText(context_.store.folder().path())) + '\n';
}

void App::take(KeyPress press) {
    Screen& screen = context_.screens.top();
    const std::optional<Action> action = context_.settings.keys.actionFor(press);
    if (!screen.isGuarded()) {
        if (screen.onKey(press)) return;
        const std::optional<Page> page = screen.page();
        if (page && screen.focus.take(press, action, *page)) return;
    }
    if (action) take(*action);
}

void App::take(PadPress press) { take(keyPressOf(press, context_.settings.keys, context_.screens.top().takesMoves())); }

void App::take(const OpenFile& open) { openFromFile(context_, open.file); }

void App::take(Action action) {
    Screen& screen = context_.screens.top();
    if (action == Action::Restart && screen.readiness() != Screen::Readiness::Ready) context_.waiting.clear();
    if (action == Action::Restart) return restart(context_);
    if (screen.isGuarded()) return;
    if (action == Action::Fullscreen) {
        if (context_.hasWindow()) context_.settings.fullscreen = !context_.settings.fullscreen;
    } else if (action == Action::Copy || action == Action::Paste) {
        if (context_.hasWindow()) action == Action::Copy ? copyBoardOnShow(context_) : pasteFromClipboard(context_);
    } else if (action == Action::Help && !context_.screens.isUp<HelpScreen>()) {
        context_.screens.open<HelpScreen>(context_);
    } else if ((screen.controls() != nullptr && screen.controls()->look(action)) || screen.onAction(action)) {
        return;
    } else if (action == Action::Menu) {
        screen.onBack();
    } else if (const std::optional<Page> page = screen.page()) {
        screen.focus.take(action, *page);
    }
}

void App::take(PointerInput input) { context_.screens.top().onPointer(input); }

void App::take(Scroll scroll) {
    Screen& screen = context_.screens.top();
    if (BoardControls* const controls = screen.controls()) {
        const int cellSize = controls->viewport().frame().cellSize;
        controls->viewport().pan(scroll.cells.across * cellSize, scroll.cells.down * cellSize);
    } else if (scroll.cells.down != 0) {
        screen.onAction(scroll.cells.down < 0 ? Action::PageUp : Action::PageDown);
    }
}

void App::take(Zoom zoom) {
    if (BoardControls* const controls = context_.screens.top().controls())
        controls->viewport().zoom(zoom.steps, zoom.about);
}

void App::take(Choose click) {
    Screen& screen = context_.screens.top();
    if (const std::optional<Page> page = screen.page(); page && !screen.isGuarded()) screen.focus.take(click, *page);
}

void App::take(Slide slide) {
    const std::optional<Page> page = context_.screens.top().page();
    const Item* const item = page ? page->at(slide.place) : nullptr;
    if (item != nullptr && item->on.slide) item->on.slide(std::clamp(slide.fraction, 0.0, 1.0));
}

void App::take(const Room& room) {
    context_.room = room;
    BoardControls& controls = *context_.screens.board().controls();
    controls.goTo(controls.cursor());
}

void App::take(Away away) {
    context_.pause();
    if (away.why) context_.tell(*away.why);
}

void App::take(Quit /*quit*/) { context_.isDone = true; }

void App::settle() {
    context_.screens.destroyClosed();
    const bool isPlayUp = context_.screens.isPlayUp() && !context_.isDone;
    context_.session->setInSight(isPlayUp, context_.now);
    if (!isPlayUp) context_.controls->letGo();
    if (context_.settings != savedSettings_) {
        saveChangedSettings(context_.store, std::exchange(savedSettings_, context_.settings), context_.settings);
    }
}

}  // namespace minesweeper
