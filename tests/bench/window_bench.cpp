#include <unistd.h>

#include <set>
#include <stdexcept>

#include "bench/report.hpp"
#include "bench/usage.hpp"
#include "support/desktop.hpp"
#include "support/pages.hpp"
#include "window/window_game.hpp"

// Xlib comes last, as it makes macros of common words.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#undef Status

using namespace minesweeper;

namespace {

/// Watches the X server from outside, in the same way for us and for the peer.
class Onlooker {
public:
    explicit Onlooker(const Desktop& desktop) : server_(XOpenDisplay(desktop.name().c_str()), XCloseDisplay) {}

    /// Whether one of two short lines, where the two programs put their boards, has become more than one colour.
    bool seesBoard() const { return coloursAlong(100, 200) > 1 || coloursAlong(900, 300) > 1; }

private:
    std::size_t coloursAlong(int x, int y) const {
        XImage* const image =
            XGetImage(server_.get(), DefaultRootWindow(server_.get()), x, y, 40, 1, AllPlanes, ZPixmap);
        std::set<unsigned long> colours;
        for (int along = 0; along < 40; ++along) colours.insert(XGetPixel(image, along, 0));
        XDestroyImage(image);
        return colours.size();
    }

    std::unique_ptr<::Display, int (*)(::Display*)> server_;
};

Words gameCommand(const TemporaryFolder& data, const std::string& difficulty, const std::string& language = "en") {
    return {programPath("minesweeper"), "--data-dir", data.path(), "--difficulty", difficulty, "--lang", language};
}

void measureStart(const Desktop& desktop) {
    const TemporaryFolder data;
    const Onlooker onlooker(desktop);
    const std::array commands{Words{"/usr/games/sgt-mines", "30x16n99"}, gameCommand(data, "expert"),
                              gameCommand(data, "expert", "zh")};
    std::array<Samples, 3> times;
    for (std::size_t run = 0; run < 21 * commands.size(); ++run) {
        eventually([&] { return !onlooker.seesBoard(); });
        std::unique_ptr<Process> program;
        times[run % 3].push_back(millisecondsOf([&] {
            program = std::make_unique<Process>(commands[run % 3], desktop.environment());
            for (int tries = 0; tries < 10'000 && !onlooker.seesBoard(); ++tries) usleep(500);
        }));
    }
    const double peer = percentile(times[0], 0.5);
    printFigure("Tatham's Mines: start to first painted frame, median", peer, "ms");
    printAtMost("Start to first painted frame, median", percentile(times[1], 0.5), peer, "ms");
    printAtMost("The same in Chinese", percentile(times[2], 0.5), 1.3 * peer, "ms");
}

void measureFootprint(const Desktop& desktop, const std::string& difficulty, const std::string& language,
                      double mostMiB) {
    const TemporaryFolder data;
    const Process game(gameCommand(data, difficulty, language), desktop.environment());
    sleep(1);
    desktop.run({"xdotool", "mousemove", "680", "330", "click", "1"});
    sleep(2);
    if (difficulty == "expert") {
        const double before = cpuSeconds(game.id());
        sleep(10);
        printAtMost(fmt::format("CPU with the clock running and no input, {}", language),
                    10 * (cpuSeconds(game.id()) - before), 1, "%");
    }
    printAtMost(fmt::format("Peak memory, {}, {}", difficulty, language), peakMemoryMiB(game.id()), mostMiB, "MiB");
}

/// From an event in SDL's queue until the X server has the frame that shows it.
double latencyOf(WindowGame& game, SDL_Scancode key) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}};
    return millisecondsOf([&] {
        SDL_PushEvent(&event);
        game.step();
    });
}

/// The next key of a player who knows where the mines are.
SDL_Scancode nextKey(App& app) {
    const Game& game = *app.view().board.game;
    if (game.isOver()) return SDL_SCANCODE_F2;
    const Cell cursor = app.cursor();
    if (!game.layout()) return SDL_SCANCODE_K;
    if (canOpen(game.position()[cursor])) return game.layout()->isMine(cursor) ? SDL_SCANCODE_J : SDL_SCANCODE_K;
    const Cell goal = game.grid().cellAt(
        static_cast<int>(std::ranges::find_if(game.position().tiles(), canOpen) - game.position().tiles().begin()));
    if (goal.row != cursor.row) return goal.row < cursor.row ? SDL_SCANCODE_W : SDL_SCANCODE_S;
    return goal.column < cursor.column ? SDL_SCANCODE_A : SDL_SCANCODE_D;
}

void switchCountersOn(App& app) {
    app.handle(Action::Menu, app.now());
    for (const char* const label : {"Settings", "For speed", "Live"})
        app.handle(clickOn(app.view().page.value(), label), app.now());
    app.handle(Action::Restart, app.now());
}

void measureLatency() {
    const TemporaryFolder data;
    WindowGame game({.deal = {.difficulty = expert}, .language = englishLanguage, .dataFolder = data.path()});
    const auto playThreeThousandKeys = [&] {
        game.step();
        Samples inPlay;
        while (inPlay.size() < 3000) inPlay.push_back(latencyOf(game, nextKey(game.app())));
        return inPlay;
    };
    printAtMost("Input to presented frame in play, 99th percentile", percentile(playThreeThousandKeys(), 0.99), 8,
                "ms");
    switchCountersOn(game.app());
    const Samples withCounters = playThreeThousandKeys();
    printAtMost("The same with the live counters on", percentile(withCounters, 0.99), 2, "ms");
    printFigure("Its median", percentile(withCounters, 0.5), "ms");
}

void measureLargestReveal() {
    const TemporaryFolder data;
    WindowGame game(
        {.deal = {.difficulty = Difficulty{{1000, 1000}, 1}}, .language = englishLanguage, .dataFolder = data.path()});
    Samples reveals;
    while (reveals.size() < 11) {
        latencyOf(game, SDL_SCANCODE_F2);
        reveals.push_back(latencyOf(game, SDL_SCANCODE_K));
        usleep(300'000);
    }
    printAtMost("First reveal on 1000x1000/1 to presented frame, median", percentile(reveals, 0.5), 50, "ms");
}

/// Hints, odds, fair rules and the review all work in the background here, and take up to a second each.
void measureCoachOnLargestBoard() {
    const TemporaryFolder data;
    WindowGame game({.deal = {.difficulty = Difficulty{{1000, 1000}, 120'000}, .rules = Rules::Fair},
                     .language = englishLanguage,
                     .dataFolder = data.path()});
    for (const SDL_Scancode key : {SDL_SCANCODE_K, SDL_SCANCODE_O, SDL_SCANCODE_O}) latencyOf(game, key);
    Samples latencies;
    while (latencies.size() < 700) {
        // Tab goes to a number with work left. Beside it: a hint, a safe reveal or a flag, and now and then an undo.
        latencies.push_back(latencyOf(game, SDL_SCANCODE_TAB));
        for (const SDL_Scancode key : {SDL_SCANCODE_H, SDL_SCANCODE_S, SDL_SCANCODE_D}) {
            latencies.push_back(latencyOf(game, key));
            usleep(20'000);
        }
        const Game& played = *game.app().view().board.game;
        const bool isMine = played.layout()->isMine(game.app().cursor());
        latencies.push_back(latencyOf(game, isMine ? SDL_SCANCODE_J : SDL_SCANCODE_K));
        usleep(20'000);
        if (played.isOver()) throw std::logic_error("the coach has nothing to do in a game that has ended");
        if (latencies.size() % 4 == 0) latencies.push_back(latencyOf(game, SDL_SCANCODE_U));
    }
    printFigure("Input to frame on 1000x1000 with the coach at work, median", percentile(latencies, 0.5), "ms");
    printFigure("The same, 99th percentile", percentile(latencies, 0.99), "ms");
}

}  // namespace

int main() {
    printHeading("The windowed game under Xvfb, Expert");
    const Desktop desktop("1366x768", false);
    measureStart(desktop);
    measureFootprint(desktop, "expert", "en", 45);
    measureFootprint(desktop, "expert", "zh", 45);
    measureFootprint(desktop, "1000x1000/1", "en", 100);
    setenv("DISPLAY", desktop.name().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    measureLatency();
    measureLargestReveal();
    measureCoachOnLargestBoard();
}
