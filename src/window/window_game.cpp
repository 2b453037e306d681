#include "window/window_game.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "window/input/keyboard.hpp"
#include "window/system/clipboard.hpp"
#include "window/system/screen.hpp"

namespace minesweeper::window {
namespace {

/// In units: how far the mouse may stray between the halves of a double click.
constexpr double mouseReach = 24;

void wakeLoop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

/// Returns whether an event came first.
bool waitForEvent(std::optional<view::Instant> until, view::Instant now) {
    if (!until) return SDL_WaitEvent(nullptr) == 1;
    return SDL_WaitEventTimeout(nullptr, static_cast<int>(std::max(*until - now, 0ms).count())) == 1;
}

/// Whether a key moves the cursor, or acts on the cell under it. A digit does so in Analyse.
bool needsCursor(view::KeyPress press, const view::KeyMap& keys) {
    const std::optional<view::Action> action = keys.actionFor(press, view::KeyUse::Board);
    if (!action) return view::characterOf(press.key).has_value();
    return view::directionOf(*action) || view::directionOf(*action, &view::Way::jump) ||
           std::ranges::count(std::array{view::Action::NextWork, view::Action::PreviousWork, view::Action::Reveal,
                                         view::Action::Flag, view::Action::Explain},
                              *action) > 0;
}

}  // namespace

WindowGame::WindowGame(const program::LaunchOptions& launch, const view::Host& host)
    : app_(launch, makeHost(host), view::steadyNow()) {
    scene_.emplace(display_, fonts_);
    fitWindow();
    fitAroundBoard(app_.view().board);
    draw();
    devicesDue_ = currentTime() + 150ms;
}

view::Host WindowGame::makeHost(view::Host host) {
    host.abilities.insert({view::Ability::Pictures, view::Ability::Fullscreen, view::Ability::Zoom,
                           view::Ability::Clipboard, view::Ability::ControlKeys, view::Ability::Sound,
                           view::Ability::Touch});
    host.frameTime = 16ms;
    host.wake = [wakeOuterLoop = host.wake] {
        wakeLoop();
        wakeOuterLoop();
    };
    host.labelOf = labelInLayout;
    host.canShow = [this](std::string_view letters) { return fonts_.canShow(letters); };
    host.hasSoundDevice = [this] { return soundPlayer_.hasDevice(); };
    host.hasPadPlugged = [this] { return pads_.hasAny(); };
    host.copy = setClipboardText;
    host.paste = clipboardText;
    if (!host.showFileDialog) {
        host.canPickFile = platform::hasFileDialog;
        host.showFileDialog = platform::showFileDialog;
    }
    return host;
}

void WindowGame::run() {
    step();
    while (!app_.isDone()) {
        sleep();
        step();
    }
    if (const std::optional<settings::WindowPlace> place = display_.place()) app_.rememberWindow(*place);
    platform::writeTo(platform::Stream::Errors, app_.close(currentTime()));
}

void WindowGame::sleep() {
    const std::optional<view::Instant> wake = nextWake();
    while (true) {
        const std::optional<view::Instant> until = view::earlier(wake, nextPadPoll());
        if (waitForEvent(until, currentTime()) || until == wake) return;
        pads_.poll(currentTime());
    }
}

void WindowGame::step() {
    const std::optional<view::Instant> due = nextWake();
    pads_.poll(currentTime());
    for (SDL_Event event; !app_.isDone() && SDL_PollEvent(&event) == 1;) handleEvent(event);
    const view::Instant now = currentTime();
    pauseIfAway(now);
    if (const std::optional<Gesture> held = gestures_.advance(now)) handleGesture(*held, now);
    if (const std::optional<view::Command> repeat = pads_.repeat(now)) app_.handle(*repeat, now);
    app_.advance(now);
    const bool wasQuiet = !std::exchange(needsFrame_, false);
    if (!wasQuiet || (due && *due <= now)) draw();
    if (wasQuiet) initialiseDevices(now);
}

void WindowGame::handle(const view::Command& command) {
    app_.handle(command, currentTime());
    needsFrame_ = true;
}

void WindowGame::useNewFonts() {
    fonts_.clearCache();
    scene_->clearImageCache();
    needsFrame_ = true;
}

void WindowGame::initialiseDevices(view::Instant now) {
    if (!devicesDue_ || now < *devicesDue_) return;
    devicesDue_.reset();
    soundPlayer_.initialise();
    pads_.initialise(now);
}

std::optional<view::Instant> WindowGame::nextWake() const {
    if (needsFrame_) return view::Instant{};
    std::optional<view::Instant> wake = view::earlier(view::earlier(app_.nextWake(), pads_.nextRepeat()), devicesDue_);
    wake = view::earlier(wake, gestures_.nextWake());
    if (scene_->isMoving()) wake = view::earlier(wake, lastFrame_ + 16ms);
    return hasLostFocus_ ? view::earlier(wake, ignoresFocusLossUntil_) : wake;
}

// An event carries only the low 32 bits of SDL's time. Its age is bounded, in case that time has jumped meanwhile.
view::Instant WindowGame::timeOf(const SDL_Event& event) const {
    const auto age = static_cast<Sint32>(SDL_GetTicks() - event.common.timestamp);
    return currentTime() - std::chrono::milliseconds(std::clamp<Sint32>(age, 0, 10'000));
}

void WindowGame::handleEvent(const SDL_Event& event) {
    const view::Instant when = timeOf(event);
    switch (event.type) {
        case SDL_MOUSEMOTION: handlePointer(event, when); return;
        case SDL_MOUSEWHEEL:
            pressGuard_.forget();
            handlePointer(event, when);
            return;
        case SDL_MOUSEBUTTONDOWN:
            if (admitPress(display_.toPixels(event.button.x, event.button.y), mouseReach, when))
                handlePointer(event, when);
            return;
        case SDL_MOUSEBUTTONUP:
            handlePointer(event, when);
            setByTouch(false);
            return;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
        case fingerCancelled: handleFinger(event.tfinger, when); return;
        case SDL_KEYUP: mouseRouter_.noteKey(event.key); return;
        case SDL_KEYDOWN:
            mouseRouter_.noteKey(event.key);
            handleKey(event.key, when);
            break;
        case SDL_TEXTINPUT: handleText(event.text.text, when); break;
        case SDL_TEXTEDITING: scene_->gui().fields().setComposition(event.edit.text); break;
        case SDL_WINDOWEVENT: handleWindowEvent(event.window, when); break;
        case SDL_DROPFILE: app_.handle(view::OpenFile{platform::toPath(own(event.drop.file).get())}, when); break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_QUIT: app_.handle(view::Quit{}, when); break;
        case SDL_RENDER_DEVICE_RESET:
            scene_.emplace(display_, fonts_);
            fitWindow();
            break;
        case SDL_RENDER_TARGETS_RESET: scene_->invalidate(); break;
        case SDL_KEYMAPCHANGED:
        case SDL_USEREVENT: break;
        default:
            const std::optional<view::Command> fromPad = pads_.commandFor(event, when);
            if (!fromPad) return;
            showsCursor_ = true;
            app_.handle(*fromPad, when);
    }
    needsFrame_ = true;
}

void WindowGame::handleKey(const SDL_KeyboardEvent& event, view::Instant when) {
    textInput_.noteKey(event);
    const std::optional<view::KeyPress> press = keyPressOf(event);
    if (press) pressGuard_.forget();
    if (const std::optional<view::Page> page = app_.view().page; page && hasFocusInField(*page)) {
        layOut(when);  // The field must be ImGui's active one, even if no frame has shown it yet.
        if (TextInput::offer(event, *page, app_.settings().keys, scene_->gui().fields())) {
            layOut(when);
            return;
        }
    }
    if (!press) return;
    showsCursor_ = showsCursor_ || (needsCursor(*press, app_.settings().keys) && !app_.view().board.isHidden);
    app_.handle(*press, when);
}

void WindowGame::handleText(const std::string& text, view::Instant when) {
    const view::View view = layOut(when);
    if (!view.page || !textInput_.takesText(*view.page)) return;
    scene_->gui().fields().type(text);
    layOut(when);
}

bool WindowGame::admitPress(SDL_Point pixel, double reach, view::Instant when) {
    // A press must meet the page that is up now, even if no frame has shown it yet.
    const view::View view = needsFrame_ ? layOut(when) : app_.view();
    const auto pixels = static_cast<int>(reach * scene_->layout().scale);
    return pressGuard_.admit(view, {pixel.x, pixel.y}, {pixels, pixels}, when);
}

view::Hit WindowGame::hitAt(view::ScreenPoint point) const {
    const SDL_Point pixel{point.x, point.y};
    return {scene_->gui().commandAt(pixel), scene_->gui().covers(pixel)};
}

void WindowGame::handlePointer(const SDL_Event& event, view::Instant when) {
    // ImGui wants to have seen the pointer before a press, which a touch does not let it.
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        const SDL_Point pixel = display_.toPixels(event.button.x, event.button.y);
        Gui::setPointer(pixel);
        if (scene_->gui().covers(pixel)) layOut(when);
    }
    const Cell cursor = app_.cursor();
    const MouseRouter::Routed routed = mouseRouter_.route(event, display_, *scene_);
    if (routed.needsLayOut) layOut(when);
    if (routed.command) app_.handle(*routed.command, when);
    needsFrame_ = needsFrame_ || routed.needsFrame || app_.cursor() != cursor;
}

void WindowGame::handleWindowEvent(const SDL_WindowEvent& event, view::Instant when) {
    scene_->invalidate();
    switch (event.event) {
        case SDL_WINDOWEVENT_FOCUS_LOST:
        case SDL_WINDOWEVENT_MINIMIZED:
            hasLostFocus_ = true;
            gestures_ = {};
            pauseIfAway(when);
            break;
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            hasLostFocus_ = false;
            textInput_.onFocusGained();
            break;
        case SDL_WINDOWEVENT_ENTER: mouseRouter_.onEnterOrLeave(); break;
        case SDL_WINDOWEVENT_LEAVE:
            mouseRouter_.onEnterOrLeave();
            if (!Gui::isHeld()) Gui::setPointer(std::nullopt);
            break;
        case SDL_WINDOWEVENT_SIZE_CHANGED: fitWindow(); break;
        default: break;
    }
}

void WindowGame::pauseIfAway(view::Instant now) {
    if (!hasLostFocus_ || now < ignoresFocusLossUntil_) return;
    hasLostFocus_ = false;
    needsFrame_ = true;
    app_.handle(view::FocusLost{}, now);
}

void WindowGame::fitWindow() {
    const std::optional<settings::WindowPlace> place = display_.place();
    if (display_.setFullscreen(app_.settings().fullscreen)) {
        ignoresFocusLossUntil_ = currentTime() + 700ms;
        if (place) app_.rememberWindow(*place);
    }
    if (const std::optional<view::Room> room = scene_->fit(app_.settings())) app_.handle(*room, currentTime());
}

void WindowGame::fitAroundBoard(const view::BoardView& board) {
    const settings::Settings& settings = app_.settings();
    if (!settings.fixedCells) display_.stopFitting();
    if (!board.frame.hasFixedCells) return;
    const Grid grid = board.frame.grid;
    display_.fitAround({grid.width * settings.cellPixels, grid.height * settings.cellPixels}, settings);
}

view::View WindowGame::layOut(view::Instant when) {
    // A held slider may ask again in every frame, if the page rounds its value.
    constexpr int mostCommands = 2;
    for (int commands = 0;; ++commands) {
        fitWindow();
        fonts_.useFontsOf(app_.translator().language());
        view::View view = app_.view();
        const std::optional<view::Command> command = scene_->layOut(view, app_.settings(), when);
        if (!command || commands == mostCommands) {
            textInput_.follow(view, display_, *scene_);
            pressGuard_.follow(view, currentTime());
            return view;
        }
        app_.handle(*command, when);
    }
}

void WindowGame::draw() {
    view::View view = layOut(currentTime());
    // Not under a menu, where the slider for the size would run away from the pointer.
    if (!view.board.isHidden) {
        const SDL_Point before = display_.size();
        fitAroundBoard(view.board);
        if (display_.size().x != before.x || display_.size().y != before.y) view = layOut(currentTime());
    }
    lastFrame_ = currentTime();
    if (view.boardEvent->serial != lastCue_) {
        lastCue_ = view.boardEvent->serial;
        soundPlayer_.play(view.boardEvent->kind, app_.settings().volumePercent);
        if (view.boardEvent->kind == view::BoardEvent::Kind::Flag && display_.isByTouch()) vibrate();
        if (app_.settings().animations && !app_.settings().classicSkin && !prefersReducedMotion())
            scene_->ripple().start(*view.boardEvent, view.board, lastFrame_);
    }
    view.board.showsCursor = showsCursor_ || view.board.isCursorRecorded;
    scene_->present(view, app_.settings(), lastFrame_);
    display_.setTitle(view.title);
}

}  // namespace minesweeper::window
