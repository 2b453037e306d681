#include "window/system/sdl.hpp"

#include <clocale>
#include <filesystem>

#include "platform/system.hpp"

#ifdef __SANITIZE_ADDRESS__
// SDL never shuts D-Bus down, because other libraries may be using it.
extern "C" const char* __lsan_default_suppressions() { return "leak:libdbus-1"; }
#endif

namespace minesweeper::window {
namespace {

bool hasGraphicsCard() {
    std::error_code error;
    for (const auto& device : std::filesystem::directory_iterator("/dev/dri", error)) {
        if (device.path().filename().string().starts_with("render")) return true;
    }
    return std::filesystem::exists("/dev/nvidiactl", error) || std::filesystem::exists("/dev/dxg", error);
}

/// Emulated GL would cost 100 ms and 85 MB. These are only hints, so SDL's own variables override them.
void preferSoftwareWithoutCard(std::string_view driver) {
    const bool hasPlainFramebuffer = driver == "x11" || driver == "dummy";
    if (!hasPlainFramebuffer || hasGraphicsCard()) return;
    if (platform::environmentVariable("SDL_RENDER_DRIVER").value_or("software") != "software") return;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

/// sdl2-compat hides that scale, which makes the window half its size at 200%. It sets this hint itself as it starts,
/// so a plain hint of ours would be lost. SDL 2 does not know it.
void askForWaylandsScale() {
    const char* const hint = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    if (!platform::environmentVariable(hint)) SDL_SetHintWithPriority(hint, "0", SDL_HINT_OVERRIDE);
}

}  // namespace

SdlLibrary::SdlLibrary() {
    // Outside a UTF-8 locale, SDL cannot give an X11 window a title that is not ASCII.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
    SDL_SetHint(SDL_HINT_APP_NAME, "Minesweeper");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    askForWaylandsScale();

    // With no display SDL falls back to a driver that shows nothing, which is of use only to one who asked for it.
    const std::string_view driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
    const bool isInvisible = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    if (driver.empty() || (isInvisible && !platform::environmentVariable("SDL_VIDEODRIVER"))) {
        SDL_Quit();
        throwUserError("error.no_display"_text);
    }
    preferSoftwareWithoutCard(driver);
    SDL_StopTextInput();  // Or an input method would swallow the letter keys. From here on, `TextInput` decides.
    TTF_Init();
}

SdlLibrary::~SdlLibrary() {
    TTF_Quit();
    SDL_Quit();
}

}  // namespace minesweeper::window
