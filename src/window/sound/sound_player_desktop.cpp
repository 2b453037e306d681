#include <SDL.h>

#include <string_view>
#include <thread>
#include <utility>

#include "platform/scoped_com.hpp"
#include "window/sound/sound_player.hpp"
#include "window/sound/synthesiser.hpp"
#include "window/system/shared_library.hpp"

namespace minesweeper::window {
namespace {

constexpr std::chrono::seconds silenceBeforeClosing{8};

/// SDL's driver for ALSA wakes ten times a second to look for new cards, so it runs only while a card is open.
constexpr const char* restlessDriver = "alsa";

class SoundCard {
public:
    explicit SoundCard(bool runsDriver) : runsDriver_(runsDriver) {
        if (runsDriver_) SDL_AudioInit(restlessDriver);
        const SDL_AudioSpec wanted{.freq = samplesPerSecond, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(device_, 0);
    }
    ~SoundCard() {
        SDL_CloseAudioDevice(device_);
        if (runsDriver_) SDL_AudioQuit();
    }
    SoundCard(const SoundCard&) = delete;
    SoundCard& operator=(const SoundCard&) = delete;

    [[nodiscard]] bool isOpen() const { return device_ != 0; }
    void play(const std::vector<std::int16_t>& samples) const {
        SDL_ClearQueuedAudio(device_);
        SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(2 * samples.size()));
    }

private:
    bool runsDriver_;
    SDL_AudioDeviceID device_ = 0;
};

using AlsaErrorHandler = void(const char*, int, const char*, int, const char*, ...);

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// With no sound card, ALSA prints its whole search for one. The settings say in one line that there is none.
void silenceAlsa() {
    if (SDL_GetPlatform() != std::string_view("Linux")) return;
    static const SharedLibrary alsa("libasound.so.2");  // It would forget the handler if it were unloaded.
    if (const auto setHandler = alsa.find<int(AlsaErrorHandler*)>("snd_lib_error_set_handler"))
        setHandler(ignoreAlsaError);
}

}  // namespace

void SoundPlayer::initialise() {
    silenceAlsa();
    hasDevice_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (hasDevice_) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void SoundPlayer::play(view::BoardEvent::Kind kind, int volumePercent) {
    if (volumePercent == 0) return;
    const std::scoped_lock lock(mutex_);
    request_ = {kind, volumePercent};
    asked_.notify_one();
}

void SoundPlayer::work(const std::stop_token& stop) {
    const platform::ScopedCom com;  // SDL 2.26 does not see to this for the thread that opens a card.
    const bool isRestless = SDL_GetCurrentAudioDriver() == std::string_view(restlessDriver);
    if (isRestless) SDL_AudioQuit();
    std::unique_ptr<SoundCard> card;
    const auto isAsked = [this] { return request_.has_value(); };
    while (hasDevice_ && !stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        if (card) {
            asked_.wait_for(lock, stop, silenceBeforeClosing, isAsked);
        } else {
            asked_.wait(lock, stop, isAsked);
        }
        const std::optional<Request> request = std::exchange(request_, std::nullopt);
        lock.unlock();
        if (!request) {
            card.reset();
            continue;
        }
        if (!card) card = std::make_unique<SoundCard>(isRestless);
        hasDevice_ = card->isOpen();
        card->play(synthesiseSound(request->kind, request->volumePercent));
    }
    card.reset();
    SDL_TLSCleanup();  // SDL frees its error buffer only for threads that it started.
}

}  // namespace minesweeper::window
