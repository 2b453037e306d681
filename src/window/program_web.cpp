#include <emscripten/bind.h>

#include <algorithm>
#include <memory>

#include "engine/notation/puzzle_code.hpp"
#include "engine/notation/share_code.hpp"
#include "engine/text.hpp"
#include "platform/web_page.hpp"
#include "replay/formats/challenge_code.hpp"
#include "replay/formats/files.hpp"
#include "window/input/keyboard.hpp"
#include "window/inspection.hpp"
#include "window/mirror/mirror.hpp"
#include "window/program.hpp"
#include "window/window_game.hpp"

namespace minesweeper::window {
namespace {

constexpr int mostCellsInBrowser = 2500;

/// Lives as long as the page.
std::unique_ptr<WindowGame> pageGame;
Mirror pageMirror;

view::Host hostOfPage() {
    return {
        .wake = [] { platform::pageService("loop").call<void>("requestFrame"); },
        .downloadData = [] { platform::pageService("storage").call<void>("download"); },
        .mayLoseData = [] { return platform::pageService("storage").call<bool>("mayBeCleared"); },
        .site = platform::pageService("address").call<std::string>("site"),
        .share = [](const std::string& text) { return platform::pageService("clipboard").call<bool>("share", text); },
        .canQuit = false,
        .mostCells = mostCellsInBrowser};
}

void startInPage(const program::LaunchOptions& launch) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#no-keys");  // SDL would take the browser's own keys too.
    if (!platform::pageService("screen").call<bool>("hasGraphicsCard")) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    pageGame = std::make_unique<WindowGame>(launch, hostOfPage());
}

/// Gives the milliseconds until the next step is due, or -1 if only an event can bring one.
int stepInPage() {
    pageGame->step();
    pageMirror.follow(pageGame->app(), pageGame->scene());
    platform::pageService("address").call<void>("setHasPage", !pageGame->app().isPlayUp());
    if (pageMirror.isBehind()) return 0;
    const bool hasPad = platform::pageService("loop").call<bool>("hasPad");
    const std::optional<view::Instant> wake =
        view::earlier(pageGame->nextWake(), hasPad ? pageGame->nextPadPoll() : std::nullopt);
    if (!wake) return -1;
    return static_cast<int>(std::max(*wake - pageGame->currentTime(), 0ms).count());
}

/// Unlike SDL_PushEvent, this keeps the time at which the browser saw it.
void queueFromPage(SDL_Event event, int millisecondsAgo) {
    event.common.timestamp = SDL_GetTicks() - static_cast<Uint32>(millisecondsAgo);
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

/// `place` is the key's number in the USB standard, and `held` has SDL's bits for the modifiers.
void keyFromPage(int place, int letter, int held, bool isDown, bool isRepeat) {
    SDL_SetModState(static_cast<SDL_Keymod>(held));
    const SDL_Keysym key{.scancode = static_cast<SDL_Scancode>(place), .sym = letter, .mod = static_cast<Uint16>(held)};
    const SDL_KeyboardEvent event{.type = isDown ? SDL_KEYDOWN : SDL_KEYUP, .repeat = isRepeat, .keysym = key};
    if (const std::optional<view::KeyPress> press = keyPressOf(event); isDown && press)
        Mirror::answer(*press, pageGame->app());
    queueFromPage({.key = event}, 0);
}

void pressFromMirror(int command) {
    if (const std::optional<view::Command> found = pageMirror.commandAt(command)) pageGame->handle(*found);
}

void useFromMirror(int item, view::ItemUse use) {
    if (const std::optional<view::ItemPlace> place = pageMirror.itemAt(item))
        pageGame->handle(view::UseItem{*place, std::move(use)});
}

void moveCursorFromMirror(int column, int row) {
    app::App& app = pageGame->app();
    app.attempt([&] { app.controls().goTo({column, row}); });
}

/// A screen reader's press on a cell is a click at its place, so that it means what a click means on every screen.
void clickCellFromMirror(int column, int row, bool isRight) {
    moveCursorFromMirror(column, row);
    const view::Frame frame = pageGame->app().view().board.frame;
    const view::RoomPoint corner = frame.cornerOf({column, row});
    const view::RoomPoint centre{corner.x + frame.cellSize / 2, corner.y + frame.cellSize / 2};
    using enum replay::MouseAction;
    for (const replay::MouseAction action :
         {Move, isRight ? RightPress : LeftPress, isRight ? RightRelease : LeftRelease})
        pageGame->handle(view::PointerInput{action, centre});
}

/// `x` and `y` are shares of the window.
void fingerFromPage(const std::string& type, int finger, float x, float y, int millisecondsAgo) {
    SDL_Event event{.tfinger = {.type = fingerCancelled, .fingerId = finger, .x = x, .y = y}};
    if (type == "touchstart") event.type = SDL_FINGERDOWN;
    if (type == "touchmove") event.type = SDL_FINGERMOTION;
    if (type == "touchend") event.type = SDL_FINGERUP;
    queueFromPage(event, millisecondsAgo);
}

void resizeFromPage(int width, int height) { SDL_SetWindowSize(pageGame->display().window(), width, height); }

/// The player can leave fullscreen by the browser's own means.
void leaveFullscreenFromPage() {
    if (pageGame->app().settings().fullscreen) pageGame->handle(view::Action::Fullscreen);
}

/// The page may be closed without another word, so all is written at once.
void hideFromPage() {
    pageGame->handle(view::FocusLost{});
    pageGame->app().finishWriting();
}

std::string describeForPage() {
    pageGame->step();  // So that the last frame shows all that has happened.
    pageMirror.follow(pageGame->app(), pageGame->scene());
    return describeScreen(*pageGame);
}

EMSCRIPTEN_BINDINGS(window) {
    using emscripten::function;
    function("describe", describeForPage);
    function(
        "hasStarted", +[] { return pageGame != nullptr; });
    function("step", stepInPage);
    function("key", keyFromPage);
    function("press", pressFromMirror);
    function(
        "focusItem", +[](int item) { useFromMirror(item, view::TakeFocus{}); });
    function(
        "editItem", +[](int item, const std::string& text) { useFromMirror(item, view::Edit{text}); });
    function("moveCursor", moveCursorFromMirror);
    function("clickCell", clickCellFromMirror);
    function(
        "hasChallenge", +[](const std::string& text) { return replay::findChallengeCode(text).has_value(); });
    function("finger", fingerFromPage);
    function("resize", resizeFromPage);
    function("leaveFullscreen", leaveFullscreenFromPage);
    function("hide", hideFromPage);
    function(
        "goBack", +[] { pageGame->goBack(); });
    function(
        "paste", +[](const std::string& text) { pageGame->handle(view::Pasted{text}); });
    function(
        "open", +[](const std::string& path) { pageGame->handle(view::OpenFile{platform::toPath(path)}); });
    function(
        "isImportable", +[](const std::string& name) { return replay::isReadable(platform::toPath(name)); });
    function(
        "refusePaste", +[] { pageGame->handle(view::FocusLost{"web.paste_refused"_text}); });
    function(
        "useNewFont", +[] { pageGame->useNewFonts(); });
}

}  // namespace

// A page has no files to name and no folder to choose, and takes a board by its share code.
int runWindowProgram(int argc, char** argv) {
    std::vector<std::string> arguments = platform::programArguments(argc, argv);
    for (std::string& word : arguments) {
        const bool namesLanguage = word == "--lang" || word.starts_with("--lang=");
        if (namesLanguage && !program::languageAskedFor({&word, 1})) word = "--lang=en";
    }
    program::LaunchOptions launch{.language = program::languageAskedFor(arguments),
                                  .formats = wording::FormatSource::OfSystem,
                                  .dataFolder = platform::defaultDataFolder()};
    const auto describe = [&](program::CommandParser& parser) {
        parser.ignoreUnknownFlags();  // Hosts and chat programs add their own names to an address.
        program::addDealFlags(parser, launch.deal);
        program::addGradeFlag(parser, launch.deal);
        program::addBbbvFlag(parser, launch.deal);
        program::addDailyFlag(parser, launch);
        program::addPuzzleFlag(parser, launch);
        parser.flag("--fullscreen", "usage.fullscreen"_text, launch.fullscreen);
        parser.option("--board", "CODE", "web.usage_board"_text, [&](const std::string& code) {
            if (!findShareCode(normaliseInput(code)) && !findPuzzleCode(normaliseInput(code)))
                throwUserError("web.not_a_code"_text, excerpt(code));
            launch.shareCode = code;
        });
        parser.option("--c", "CODE", "web.usage_challenge"_text,
                      [&](const std::string& code) { launch.shareCode = "link#c=" + code; });
        parser.onRun([&] {
            if (launch.shareCode && (launch.deal.difficulty || launch.deal.bbbv))
                throw program::UsageError("web.board_and_difficulty"_text);
            startInPage(launch);
        });
    };
    return static_cast<int>(program::runProgram({"minesweeper", "usage.about_window"_text}, arguments, describe));
}

}  // namespace minesweeper::window
