#include <cerrno>
#include <system_error>

#include "engine/message.hpp"
#include "platform/input_file.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"

namespace minesweeper::platform {
namespace {

std::error_code writeNewFile(const std::filesystem::path& path, std::string_view bytes) {
    FileHandle file = openFile(path, FileAccess::Write);
    const auto lastError = [] { return std::error_code(errno, std::generic_category()); };
    if (!file) return lastError();
    if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) return lastError();
    // A full disk may show only when the file is closed.
    if (std::fclose(file.release()) != 0) return lastError();
    return {};
}

/// The file that a symbolic link leads to, so that the link stays one.
std::filesystem::path followingLinks(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_symlink(path, error)) return path;
    const std::filesystem::path target = std::filesystem::canonical(path, error);
    return error ? path : target;
}

}  // namespace

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes) {
    if (path == "-") {
        if (!writeTo(Stream::Output, bytes)) throwUserError("error.output_failed"_text);
        return;
    }
    checkFileSize(bytes.size());
    const std::filesystem::path target = followingLinks(path);
    std::error_code ignored;
    const std::filesystem::file_status old = std::filesystem::status(target, ignored);
    if (std::filesystem::is_directory(old)) throwUserError("error.is_folder"_text);
    const bool replaces = std::filesystem::exists(old);
    if (replaces && !std::filesystem::is_regular_file(old)) throwUserError("error.not_a_plain_file"_text);

    const std::filesystem::path draft =
        target.parent_path() / (".minesweeper-" + std::to_string(static_cast<std::uint64_t>(freshSeed())) + ".tmp");
    std::error_code error = writeNewFile(draft, bytes);
    if (!error && replaces) std::filesystem::permissions(draft, old.permissions(), ignored);
    if (!error) std::filesystem::rename(draft, target, error);
    if (error) {
        std::filesystem::remove(draft, ignored);
        throwUserError("error.unwritable"_text, error.message());
    }
}

}  // namespace minesweeper::platform
