// The input is both a text with a code in it, and the contents of a code, which would never pass its check by chance.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "engine/text.hpp"
#include "replay/formats/challenge.hpp"
#include "replay/formats/challenge_code.hpp"
#include "replay/playthrough.hpp"

namespace {

using namespace minesweeper;

void check(std::string_view code) {
    std::optional<replay::Recording> ghost;
    try {
        ghost = replay::readChallenge(code);
    } catch (const UserError&) {
        return;
    }
    const bool isInOrder = std::ranges::is_sorted(ghost->log, {}, &replay::LogEntry::time);
    if (!isInOrder || !replay::Playthrough(*ghost).game().isOver() || !isUtf8(ghost->facts.player)) std::abort();
    const std::optional<std::string> again = replay::writeChallenge(*ghost, ghost->facts.challenge.value());
    if (again && replay::readChallenge(*again).facts.challenge != ghost->facts.challenge) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (const std::optional<std::size_t> start = replay::findChallengeCode(bytes)) check(bytes.substr(*start));
    if (const std::optional<std::string> code = replay::toChallengeCode(bytes)) check(*code);
    return 0;
}
