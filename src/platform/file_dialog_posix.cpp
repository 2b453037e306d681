#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <optional>
#include <sstream>

#include "platform/file_dialog.hpp"
#include "platform/system.hpp"

extern char** environ;  // POSIX has no header for it.

namespace minesweeper::platform {
namespace {

using Arguments = std::vector<std::string>;

class PipeEnd {
public:
    explicit PipeEnd(int descriptor) : descriptor_(descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }
    ~PipeEnd() { close(descriptor_); }
    PipeEnd(const PipeEnd&) = delete;
    PipeEnd& operator=(const PipeEnd&) = delete;

    [[nodiscard]] int get() const { return descriptor_; }

private:
    int descriptor_;
};

bool isInstalled(const std::string& program) {
    std::istringstream folders(environmentVariable("PATH").value_or(""));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
    }
    return false;
}

/// In both cases of letters, because these dialogs tell them apart.
std::string patternsOf(const FileDialogRequest& request) {
    std::string patterns;
    for (const std::string& extension : request.extensions) {
        std::string upper = extension;
        for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        patterns.append(patterns.empty() ? "*" : " *").append(extension).append(" *").append(upper);
    }
    return patterns;
}

Arguments zenityFor(const FileDialogRequest& request) {
    if (request.purpose == FileDialogRequest::Purpose::Folder) {
        return {"zenity", "--file-selection", "--directory", "--title=" + request.title,
                "--filename=" + (request.folder / "").string()};
    }
    Arguments command{"zenity",
                      "--file-selection",
                      "--title=" + request.title,
                      "--filename=" + (request.folder / request.name).string(),
                      "--file-filter=" + request.kindLabel + " | " + patternsOf(request),
                      "--file-filter=" + request.allLabel + " | *"};
    if (request.purpose == FileDialogRequest::Purpose::Save)
        command.insert(command.end(), {"--save", "--confirm-overwrite"});
    return command;
}

Arguments kdialogFor(const FileDialogRequest& request) {
    if (request.purpose == FileDialogRequest::Purpose::Folder)
        return {"kdialog", "--title", request.title, "--getexistingdirectory", request.folder.string()};
    return {"kdialog",
            "--title",
            request.title,
            request.purpose == FileDialogRequest::Purpose::Save ? "--getsavefilename" : "--getopenfilename",
            (request.folder / request.name).string(),
            request.kindLabel + " (" + patternsOf(request) + ")|" + request.allLabel + " (*)"};
}

/// With no shell, and with the toolkit's warnings kept out of the player's terminal.
std::optional<pid_t> spawnInto(Arguments command, const PipeEnd& output) {
    std::vector<char*> pointers;
    for (std::string& argument : command) pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? std::optional(child) : std::nullopt;
}

std::string allFrom(const PipeEnd& input) {
    std::string text;
    std::array<char, 512> bytes{};
    while (true) {
        const ssize_t count = read(input.get(), bytes.data(), bytes.size());
        if (count > 0) text.append(bytes.data(), static_cast<std::size_t>(count));
        if (count == 0 || (count < 0 && errno != EINTR)) return text;
    }
}

}  // namespace

bool hasFileDialog() { return isInstalled("zenity") || isInstalled("kdialog"); }

FileDialogResult showFileDialog(const FileDialogRequest& request, const std::stop_token& stop) {
    const bool isOnKde = environmentVariable("XDG_CURRENT_DESKTOP").value_or("").find("KDE") != std::string::npos;
    const bool usesKdialog = isInstalled("kdialog") && (isOnKde || !isInstalled("zenity"));
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return {};
    const PipeEnd input(ends[0]);
    const std::optional<pid_t> child =
        spawnInto(usesKdialog ? kdialogFor(request) : zenityFor(request), PipeEnd(ends[1]));
    if (!child) return {};

    std::string path;
    {
        // This ends before the child is reaped, so its number cannot be another process's yet.
        const std::stop_callback closeDialog(stop, [id = *child] { kill(id, SIGTERM); });
        path = allFrom(input);
    }
    int status = 0;
    while (waitpid(*child, &status, 0) < 0 && errno == EINTR) {
    }
    if (path.ends_with('\n')) path.pop_back();
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) return {};
    if (WEXITSTATUS(status) == 1 || path.empty()) return {FileDialogResult::Outcome::Cancelled};
    return {FileDialogResult::Outcome::Picked, path};
}

std::vector<std::filesystem::path> startingFolders() {
    std::vector<std::filesystem::path> folders;
    if (const std::optional<std::string> home = environmentVariable("HOME")) folders.emplace_back(*home);
    folders.emplace_back("/");
    const std::string user = environmentVariable("USER").value_or("");
    for (const std::string& mounts :
         {"/media/" + user, "/run/media/" + user, std::string("/mnt"), std::string("/Volumes")}) {
        std::error_code error;
        for (std::filesystem::directory_iterator drive(mounts, error), end; !error && drive != end;
             drive.increment(error)) {
            folders.push_back(drive->path());
        }
    }
    return folders;
}

}  // namespace minesweeper::platform
