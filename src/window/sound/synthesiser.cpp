#include "window/sound/synthesiser.hpp"

#include <cmath>
#include <numbers>

#include "engine/random.hpp"

namespace minesweeper::window {
namespace {

struct Note {
    double start;  ///< In seconds.
    double length;
    double pitch;  ///< In hertz; 0 is a rumble.
    double loudness;
};

std::vector<Note> notesOf(view::BoardEvent::Kind kind) {
    switch (kind) {
        case view::BoardEvent::Kind::Reveal: return {{0, 0.04, 660, 0.25}};
        case view::BoardEvent::Kind::Opening: return {{0, 0.08, 523, 0.25}, {0.04, 0.12, 784, 0.25}};
        case view::BoardEvent::Kind::Flag: return {{0, 0.05, 880, 0.25}, {0.03, 0.06, 1175, 0.2}};
        case view::BoardEvent::Kind::Unflag: return {{0, 0.06, 440, 0.25}};
        case view::BoardEvent::Kind::Loss: return {{0, 0.5, 0, 0.6}, {0, 0.4, 82, 0.4}};
        case view::BoardEvent::Kind::Win: break;
    }
    return {{0, 0.2, 523, 0.3}, {0.09, 0.2, 659, 0.3}, {0.18, 0.2, 784, 0.3}, {0.27, 0.4, 1047, 0.3}};
}

}  // namespace

std::vector<std::int16_t> synthesiseSound(view::BoardEvent::Kind kind, int volumePercent) {
    std::vector<std::int16_t> samples;
    Random random(Seed{});
    for (const Note& note : notesOf(kind)) {
        const auto first = static_cast<std::size_t>(note.start * samplesPerSecond);
        const auto count = static_cast<std::size_t>(note.length * samplesPerSecond);
        samples.resize(std::max(samples.size(), first + count));
        double rumble = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / samplesPerSecond;
            rumble = std::clamp(0.95 * rumble + 0.4 * (random.fraction() - 0.5), -1.0, 1.0);
            const double wave = note.pitch > 0 ? std::sin(2 * std::numbers::pi * note.pitch * time) : rumble;
            // A quick rise and a slow fall, so that neither end clicks.
            const double envelope = std::min(1.0, time / 0.003) * std::pow(1 - time / note.length, 3);
            std::int16_t& sample = samples[first + index];
            sample = static_cast<std::int16_t>(sample + 320.0 * volumePercent * note.loudness * envelope * wave);
        }
    }
    return samples;
}

}  // namespace minesweeper::window
