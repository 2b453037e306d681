#include <fmt/format.h>
#include <unistd.h>

#include "bench/many_games.hpp"
#include "bench/report.hpp"
#include "support/desktop.hpp"
#include "support/pages.hpp"
#include "support/player.hpp"
#include "window/window_game.hpp"

using namespace minesweeper;

namespace {

/// One screen, and the way to it from a lost game of Expert: labels to choose, and keys after a `^`.
struct Visit {
    std::string name;
    std::vector<std::string> way;
};

/// Works a screen at random with the keys, clicks and wheel that it has, and comes back whenever that leads away.
class Visitor {
public:
    explicit Visitor(const std::filesystem::path& data)
        : game_(
              {.deal = {.difficulty = expert}, .language = englishLanguage, .dataFolder = data},
              {.showFileDialog = [](const FileDialogRequest&, const std::stop_token&) { return FileDialogResult{}; }}) {
        SDL_SetWindowSize(game_.display().window(), 1366, 768);
        settle();
    }

    Samples latenciesOn(const Visit& visit) {
        Samples latencies;
        while (latencies.size() < 400) {
            goTo(visit);
            const int serial = page().serial;
            while (latencies.size() < 400 && game_.app().view().page && page().serial == serial) {
                for (const SDL_Event& event : nextInput()) latencies.push_back(latencyOf(event));
            }
            restoreSettings();
        }
        return latencies;
    }

private:
    Page page() { return game_.app().view().page.value(); }

    void settle() {
        game_.app().finishJobs();
        SDL_Event exposed{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}};
        SDL_PushEvent(&exposed);
        game_.step();
    }
    void send(const Command& command) {
        game_.app().handle(command, game_.app().now());
        settle();
    }
    void press(std::string_view keys) {
        for (const KeyPress key : pressesOf(keys)) game_.app().handle(key, game_.app().now());
        settle();
    }

    void restoreSettings() {
        const Settings& now = game_.app().settings();
        if (now.interfacePercent == 100 && now.language == englishLanguage && now.keys == Settings().keys) return;
        send(Action::Restart);
        send(Action::Help);
        const Wording& words = Wording::in(*game_.app().settings().language);
        send(clickOn(page(), words("section.settings"_text)));
        send(pickOf(page(), words("settings.interface_size"_text), "100"));
        send(pickOf(page(), words("settings.language"_text), "English"));
        for (const char* const label : {"Keys", "Default keys"}) send(clickOn(page(), label));
    }

    void goTo(const Visit& visit) {
        send(Action::Restart);
        send(Action::Restart);  // Analyse asks before it gives up a position.
        press("\x1B");
        send(pickOf(page(), "Rules", "Random"));
        press("6k");
        if (visit.way.empty() || !visit.way.front().starts_with('^')) {
            press(keysBetween(game_.app().cursor(), game_.app().view().board.game->layout()->mines().front()) + "k");
            usleep(410'000);
            settle();
        }
        for (const std::string& step : visit.way) {
            if (step == "Details" && !placeOf(page(), step)) send(clickOn(page(), "Figures"));
            step.starts_with('^') ? press(step.substr(1)) : send(clickOn(page(), step));
        }
    }

    /// A button is seldom clicked, as most lead away.
    SDL_Point pointOnPage() {
        const DrawnPage& drawn = game_.scene().gui().page();
        for (int tries = 0; tries < 20 && !drawn.items.empty(); ++tries) {
            const auto [place, box] = drawn.items[random_.below(static_cast<int>(drawn.items.size()))];
            const Page now = page();
            const Item* const item = now.at(place);
            const bool leadsAway = item == nullptr || item->as<Button>() || item->as<Card>();
            if (place.part == Part::Side || box.w < 1 || box.h < 1 || (leadsAway && random_.below(30) > 0)) continue;
            const SDL_Point point{box.x + random_.below(box.w),
                                  box.y + random_.below(random_.below(4) == 0 ? std::min(box.h, 28) : box.h)};
            if (SDL_PointInRect(&point, &drawn.panel) == SDL_TRUE) return point;
        }
        return {drawn.panel.x + drawn.panel.w / 2, drawn.panel.y + 3};
    }

    std::vector<SDL_Event> nextInput() {
        const auto key = [](SDL_Scancode place) {
            return SDL_Event{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place}}};
        };
        const Page now = page();
        if (std::holds_alternative<OnOption>(now.inside)) return {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_RETURN)};
        if (now.focus && now.focus->part == Part::Side) return {key(SDL_SCANCODE_RIGHT)};
        if (now.focused<TextField>() != nullptr && random_.below(2) == 0) {
            return {{.text = {.type = SDL_TEXTINPUT, .text = "a"}}, key(SDL_SCANCODE_BACKSPACE)};
        }
        const SDL_Point at = pointOnPage();
        const SDL_Event motion{.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}};
        const auto button = [at](Uint32 type) {
            return SDL_Event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
        };
        constexpr std::array keys{SDL_SCANCODE_TAB,   SDL_SCANCODE_DOWN, SDL_SCANCODE_UP,      SDL_SCANCODE_LEFT,
                                  SDL_SCANCODE_RIGHT, SDL_SCANCODE_END,  SDL_SCANCODE_PAGEDOWN};
        switch (random_.below(4)) {
            case 0: return {motion, button(SDL_MOUSEBUTTONDOWN), button(SDL_MOUSEBUTTONUP)};
            case 1:
                return {motion,
                        {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = static_cast<float>(random_.below(9) - 5)}}};
            default: return {key(keys[random_.below(keys.size())])};
        }
    }

    /// From an event in SDL's queue until the X server has the frame that shows it.
    double latencyOf(SDL_Event event) {
        usleep(3000);
        // Or a press soon after the last one might be ignored, and cost nothing.
        if (event.type == SDL_MOUSEBUTTONDOWN) game_.advanceClock(PressGuard::guardTime);
        return millisecondsOf([&] {
            SDL_PushEvent(&event);
            game_.step();
        });
    }

    WindowGame game_;
    Random random_{Seed{1}};
};

}  // namespace

// With names as arguments, only those screens are measured.
int main(int argc, char** argv) {
    printHeading(
        "Input to frame on each screen: 99th percentile of 400 keys, clicks and turns of the wheel, 100,000 games "
        "stored");
    const Desktop desktop("1366x768", false);
    setenv("DISPLAY", desktop.name().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    const TemporaryFolder data;
    storeManyGames(data.path());
    const std::string escape = "^\x1B";
    const std::vector<Visit> visits{
        {"Play", {escape}},
        {"Learn", {escape, "Learn"}},
        {"Progress", {escape, "Progress"}},
        {"History", {escape, "Progress", "History"}},
        {"Settings", {escape, "Settings"}},
        {"Help", {escape, "Help"}},
        {"Keys", {escape, "Settings", "Keys"}},
        {"Custom board", {escape, "More", "Custom"}},
        {"More boards", {escape, "More"}},
        {"Daily board", {escape, "Daily"}},
        {"Calendar", {escape, "Daily", "Past"}},
        {"Open", {escape, "More", "Open"}},
        {"Practice", {escape, "Learn", "Practice"}},
        {"Paused", {"^p"}},
        {"Hint", {"^hh"}},
        {"End", {}},
        {"Review", {"Review"}},
        {"Details", {"Details"}},
        {"Save as", {"Details", "Save as"}},
        {"Replay", {"Details", "Watch"}},
        {"Share code", {"Details", "Code"}},
        {"Sprint", {escape, "Progress", "One number"}},
        {"Lesson", {escape, "Learn", "Middle twos"}},
        {"Analyse", {escape, "Learn", "Analyse"}},
    };
    Visitor visitor(data.path());
    double slowest = 0;
    for (const Visit& visit : visits) {
        if (argc > 1 && std::find(argv + 1, argv + argc, visit.name) == argv + argc) continue;
        const Samples latencies = visitor.latenciesOn(visit);
        printAtMost(visit.name, percentile(latencies, 0.99), 8, "ms");
        slowest = std::max(slowest, std::ranges::max(latencies));
    }
    printFigure("The slowest single input", slowest, "ms");
}
