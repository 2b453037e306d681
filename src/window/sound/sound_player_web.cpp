#include "platform/web_page.hpp"
#include "window/sound/sound_player.hpp"
#include "window/sound/synthesiser.hpp"

namespace minesweeper::window {

void SoundPlayer::initialise() { hasDevice_ = !emscripten::val::global("AudioContext").isUndefined(); }

// The browser plays it on a thread of its own.
void SoundPlayer::play(view::BoardEvent::Kind kind, int volumePercent) {
    if (volumePercent == 0 || !hasDevice_) return;
    const std::vector<std::int16_t> samples = synthesiseSound(kind, volumePercent);
    if (samples.empty()) return;
    const emscripten::val view(emscripten::typed_memory_view(samples.size(), samples.data()));
    platform::pageService("sound").call<void>("play", view, samplesPerSecond);
}

}  // namespace minesweeper::window
