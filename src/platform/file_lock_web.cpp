#include <string>

#include "platform/file_lock.hpp"
#include "platform/web_page.hpp"

namespace minesweeper::platform {

// Each tab works on its own copy of the database, so only games need to be kept from other tabs.
std::unique_ptr<FileLock> FileLock::acquire(const std::filesystem::path& file, std::int64_t byte) {
    if (file.stem() != "games") return std::make_unique<FileLock>(-1);
    const auto claim = pageService("tabs").call<emscripten::val>("claim", std::to_string(byte));
    return claim.isNull() ? nullptr : std::make_unique<FileLock>(claim.as<int>());
}

FileLock::~FileLock() {
    if (isHeld()) pageService("tabs").call<void>("release", static_cast<int>(handle_));
}

}  // namespace minesweeper::platform
