#include "window/screens/display.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "window/screens/layout.hpp"
#include "window/system/screen.hpp"
#include "window/theme/sprite.hpp"

namespace minesweeper::window {
namespace {

/// Few pages have to scroll in this many units.
constexpr SDL_Point roomyUnits{780, 600};
/// In fewer, not even a page that scrolls can be used.
constexpr SDL_Point fewestUnits{360, 280};
constexpr SDL_Point defaultUnits{1100, 740};

/// In a window that is fitted around a board, the interface is a little smaller, so that the window can be too.
constexpr float fittedShare = 0.85F;

float scaleThatFits(SDL_Point units, SDL_Point pixels) {
    return std::min(static_cast<float>(pixels.x) / static_cast<float>(units.x),
                    static_cast<float>(pixels.y) / static_cast<float>(units.y));
}

/// Each new scale means a new font texture, so dragging the window's edge must not give one for each pixel.
float inTwentieths(float scale) { return std::max(0.5F, std::floor(20 * scale + 0.01F) / 20); }

/// Whether enough of its top is on some screen to take hold of.
bool isWithinReach(settings::WindowPlace place) {
    const SDL_Rect top{place.x, place.y, place.width, 40};
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        SDL_Rect bounds{};
        SDL_Rect shared{};
        SDL_GetDisplayBounds(display, &bounds);
        const bool fits = place.width <= bounds.w && place.height <= bounds.h;
        if (fits && SDL_IntersectRect(&top, &bounds, &shared) == SDL_TRUE && shared.w >= 100 && shared.h >= 20)
            return true;
    }
    return false;
}

settings::WindowPlace firstPlace(const settings::Settings& settings) {
    if (const std::optional<SDL_Point> size = imposedWindowSize()) return {0, 0, size->x, size->y};
    if (settings.window && isWithinReach(*settings.window)) return *settings.window;
    SDL_Rect usable{0, 0, defaultUnits.x, defaultUnits.y};
    SDL_GetDisplayUsableBounds(0, &usable);
    const auto scaled = [scale = desktopScale(0)](int units) {
        return static_cast<int>(static_cast<float>(units) * scale);
    };
    return {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, std::min(scaled(defaultUnits.x), usable.w),
            std::min(scaled(defaultUnits.y), usable.h - scaled(48))};  // The title bar needs room too.
}

}  // namespace

Display::Display(const settings::Settings& settings)
    : fillsPage_(imposedWindowSize().has_value()), isByTouch_(isTouchExpected()), isFullscreen_(settings.fullscreen) {
    const settings::WindowPlace place = firstPlace(settings);
    if (settings.fixedCells) fittedSize_ = {place.width, place.height};  // An earlier run has fitted it.
    // A page gives its size in pixels, since SDL would round a pixel ratio that is no whole number.
    Uint32 flags = SDL_WINDOW_HIDDEN;
    if (!fillsPage_) flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (!fillsPage_ && isFullscreen_) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    window_ = own(SDL_CreateWindow("Minesweeper", place.x, place.y, place.width, place.height, flags));
    if (fillsPage_) {
        showFullscreen(window(), isFullscreen_);
    } else {
        SDL_SetWindowMinimumSize(window(), 520, 400);
        SDL_SetWindowIcon(window(), loadSprite("icon", 64).get());
    }
    renderer_ = own(SDL_CreateRenderer(window(), -1, 0));
    SDL_RendererInfo info{};
    keepsPixels_ = SDL_GetRendererInfo(renderer(), &info) == 0 && info.name == std::string_view("software");
    SDL_ShowWindow(window());
}

SDL_Point Display::size() const {
    SDL_Point pixels{};
    SDL_GetRendererOutputSize(renderer(), &pixels.x, &pixels.y);
    return pixels;
}

SDL_Point Display::toPixels(int x, int y) const {
    SDL_Point points{};
    SDL_GetWindowSize(window(), &points.x, &points.y);
    const SDL_Point pixels = size();
    return {x * pixels.x / std::max(points.x, 1), y * pixels.y / std::max(points.y, 1)};
}

SDL_Rect Display::toPoints(SDL_Rect pixels) const {
    const int density = std::max(1, toPixels(1000, 0).x);
    return {pixels.x * 1000 / density, pixels.y * 1000 / density, pixels.w * 1000 / density, pixels.h * 1000 / density};
}

float Display::screenScale() const {
    const float density = static_cast<float>(toPixels(1000, 0).x) / 1000;
    return density > 1 ? density : desktopScale(std::max(0, SDL_GetWindowDisplayIndex(window())));
}

float Display::baseScale() const {
    const float screen = screenScale();
    if (isByTouch_) return inTwentieths(screen);  // Fingers do not shrink with the window.
    if (fittedSize_ && isNormalWindow()) return inTwentieths(screen * fittedShare);
    const float fitting = scaleThatFits(roomyUnits, size());
    // In a very large window the interface grows too, so that it does not look lost beside the board.
    return inTwentieths(std::min(std::max(screen, fitting / 1.6F), fitting));
}

float Display::scale(int interfacePercent) const {
    const float wanted = baseScale() * static_cast<float>(interfacePercent) / 100;
    return inTwentieths(std::min(wanted, scaleThatFits(fewestUnits, size())));
}

bool Display::isNormalWindow() const {
    constexpr Uint32 unusual = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
    return !fillsPage_ && !isFullscreen_ && (SDL_GetWindowFlags(window()) & unusual) == 0;
}

std::optional<settings::WindowPlace> Display::place() const {
    if (!isNormalWindow()) return std::nullopt;
    settings::WindowPlace place;
    SDL_GetWindowPosition(window(), &place.x, &place.y);
    SDL_GetWindowSize(window(), &place.width, &place.height);
    // X11 reports where the inside is, but puts a new window's frame at the place that it is given.
    if (SDL_Point frame{}; SDL_GetCurrentVideoDriver() == std::string_view("x11")) {
        SDL_GetWindowBordersSize(window(), &frame.y, &frame.x, nullptr, nullptr);
        place.x -= frame.x;
        place.y -= frame.y;
    }
    return place;
}

void Display::present(std::span<const SDL_Rect> parts) const {
    if (parts.empty()) return;
    if (keepsPixels_) {
        SDL_RenderFlush(renderer());
        if (showParts(window(), parts)) return;
    }
    SDL_RenderPresent(renderer());
}

SDL_Rect Display::usableArea() const {
    SDL_Rect area{0, 0, defaultUnits.x, defaultUnits.y};
    SDL_GetDisplayUsableBounds(std::max(0, SDL_GetWindowDisplayIndex(window())), &area);
    const auto titleBar = static_cast<int>(32 * desktopScale(0));
    return {area.x, area.y + titleBar, area.w, area.h - titleBar};
}

void Display::fitAround(SDL_Point board, const settings::Settings& settings) {
    if (!isNormalWindow()) return;
    const float scale =
        inTwentieths(inTwentieths(screenScale() * fittedShare) * static_cast<float>(settings.interfacePercent) / 100);
    // Asking for the desktop's size is a trip to the display server, too slow for each frame.
    constexpr SDL_Point endless{1'000'000, 1'000'000};
    const SDL_Point wanted = windowAround(board, endless, scale, settings);
    if (fittedSize_ && fittedSize_->x == wanted.x && fittedSize_->y == wanted.y) return;
    fittedSize_ = wanted;

    const SDL_Rect area = usableArea();
    const SDL_Point pixels = windowAround(board, toPixels(area.w, area.h), scale, settings);
    const SDL_Rect points = toPoints({0, 0, pixels.x, pixels.y});
    resize({points.w, points.h});
}

void Display::stopFitting() {
    if (!fittedSize_ || !isNormalWindow()) return;
    fittedSize_.reset();
    const settings::WindowPlace usual = firstPlace({});
    resize({usual.width, usual.height});
}

void Display::resize(SDL_Point size) {
    const SDL_Rect area = usableArea();
    SDL_Point corner{};
    SDL_GetWindowPosition(window(), &corner.x, &corner.y);
    const SDL_Point within{std::min(corner.x, area.x + area.w - size.x), std::min(corner.y, area.y + area.h - size.y)};
    SDL_SetWindowSize(window(), size.x, size.y);
    if (within.x != corner.x || within.y != corner.y) SDL_SetWindowPosition(window(), within.x, within.y);
}

void Display::setTitle(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    SDL_SetWindowTitle(window(), title.c_str());
}

bool Display::setFullscreen(bool fullscreen) {
    if (fullscreen == isFullscreen_) return false;
    isFullscreen_ = fullscreen;
    showFullscreen(window(), fullscreen);
    return true;
}

}  // namespace minesweeper::window
