#include "platform/system.hpp"

#include <random>

#include "platform/progress_line.hpp"

namespace minesweeper::platform {

std::filesystem::path toPath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string toText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool writeTo(Stream stream, std::string_view text) {
    const ProgressPause pause;
    return writeDirectly(stream, text);
}

Seed freshSeed() {
    std::random_device device;
    return Seed{std::uint64_t{device()} << 32 | device()};
}

}  // namespace minesweeper::platform
