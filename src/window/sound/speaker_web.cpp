#include "platform/web_page.hpp"
#include "window/sound/speaker.hpp"
#include "window/sound/tunes.hpp"

namespace minesweeper {

void Speaker::switchOn() { works_ = !emscripten::val::global("AudioContext").isUndefined(); }

// The browser plays it on a thread of its own.
void Speaker::play(Cue::Kind kind, int volumePercent) {
    if (volumePercent == 0 || !works_) return;
    const std::vector<std::int16_t> samples = tuneFor(kind, volumePercent);
    if (samples.empty()) return;
    const emscripten::val view(emscripten::typed_memory_view(samples.size(), samples.data()));
    pageService("sound").call<void>("play", view, samplesPerSecond);
}

}  // namespace minesweeper
