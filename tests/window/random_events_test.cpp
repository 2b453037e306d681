#include "support/invariants.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

void pushRandomEvent(Random& random, WindowRig& rig) {
    constexpr std::string_view keys =
        "wasdwasdkkkjjhhhouurnp\t\t\t\r\r\r\x1B\x1B"
        "1456=-0\b";
    const SDL_Point size = rig.game.display().size();
    const SDL_Point at{random.below(size.x + 20) - 10, random.below(size.y + 20) - 10};
    const int kind = random.below(200);
    if (kind < 110) {
        WindowRig::pushKeys(keys.substr(random.below(keys.size()), 1));
    } else if (kind < 130) {
        WindowRig::pushKey(static_cast<SDL_Scancode>(random.below(SDL_SCANCODE_KP_0)),
                           random.below(3) == 0 ? KMOD_LCTRL : KMOD_LSHIFT);
    } else if (kind < 160) {
        WindowRig::pushClick(at);
    } else if (kind < 178) {
        const Uint32 type = random.below(2) == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        WindowRig::push(
            {.button = {.type = type, .button = static_cast<Uint8>(1 + random.below(4)), .x = at.x, .y = at.y}});
    } else if (kind < 188) {
        WindowRig::push({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    } else if (kind < 192) {
        WindowRig::push({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = static_cast<float>(random.below(9) - 4) / 2}});
    } else if (kind < 197) {
        for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
            WindowRig::push(
                {.cbutton = {.type = type, .button = static_cast<Uint8>(at.x % SDL_CONTROLLER_BUTTON_MAX)}});
        }
    } else if (kind < 199) {
        WindowRig::pushWindowEvent(kind == 197 ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_LEAVE);
    } else {
        rig.resize({520 + random.below(400), 400 + random.below(300)});
    }
}

// Workers are not waited for, so that their results arrive at any moment.
TEST(RandomEvents, LeaveTheWindowedGameSound) {
    Random random(Seed{21});
    for (int left = randomEventCount(1500); left > 0;) {
        WindowRig rig({}, {640, 480});
        for (int sitting = 0; sitting < 5000 && left > 0 && !rig.game.app().isDone(); ++sitting, --left) {
            pushRandomEvent(random, rig);
            rig.step();
            ASSERT_NO_FATAL_FAILURE(checkInvariants(rig.view())) << left << " events from the end";
        }
    }
}

}  // namespace
}  // namespace minesweeper
