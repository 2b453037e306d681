#include "support/folders.hpp"

#include <fstream>

#include "platform/input_file.hpp"
#include "platform/system.hpp"

namespace minesweeper {

std::filesystem::path projectFolder() { return toPath(PROJECT_FOLDER); }

std::string programPath(std::string_view name) { return toText(toPath(PROGRAM_FOLDER) / name); }

std::filesystem::path sharedFolder() { return projectFolder().parent_path() / "shared"; }

std::string contentsOf(const std::filesystem::path& file) { return InputFile(file).readAll(); }

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() /
            ("minesweeper-" + std::to_string(static_cast<std::uint64_t>(freshSeed())))) {
    std::filesystem::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
    const std::filesystem::path file = path_ / toPath(name);
    std::ofstream(file, std::ios::binary) << bytes;
    return toText(file);
}

}  // namespace minesweeper
