#include "replay/formats/own_files.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/message.hpp"
#include "engine/text.hpp"
#include "platform/system.hpp"

namespace minesweeper::replay {
namespace {

bool hasOwnName(const std::filesystem::path& path) {
    constexpr std::array databaseEndings{".db", ".db-wal", ".db-shm", ".db-journal"};
    const std::string name = lowerCase(platform::toText(path.filename()));
    const bool isDatabase = std::ranges::any_of(databaseEndings, [&](const char* end) { return name.ends_with(end); });
    return (isDatabase && name.starts_with("minesweeper")) || name == "games.lock" || name == "database.lock";
}

}  // namespace

void checkIsNotOwnFile(const std::filesystem::path& path) {
    std::error_code isMissing;
    if (hasOwnName(path) || hasOwnName(std::filesystem::canonical(path, isMissing)))
        throwUserError("error.own_file"_text);
}

}  // namespace minesweeper::replay
