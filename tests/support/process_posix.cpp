#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "support/process.hpp"

namespace minesweeper {

Process::Process(const Words& command, const Words& environment) {
    const std::string output = folder_.write("output", "");
    const std::string errors = folder_.write("errors", "");
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
    std::signal(SIGPIPE, SIG_IGN);
    id_ = fork();
    if (id_ == 0) {
        std::signal(SIGPIPE, SIG_DFL);
        dup2(ends[0], STDIN_FILENO);
        dup2(open(output.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
        dup2(open(errors.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        for (const std::string& setting : environment) {
            if (setting.find('=') == std::string::npos) {
                unsetenv(setting.c_str());
            } else {
                putenv(const_cast<char*>(setting.c_str()));
            }
        }
        std::vector<char*> arguments;
        for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
        arguments.push_back(nullptr);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    close(ends[0]);
    input_ = ends[1];
}

Process::~Process() {
    if (id_ == 0) return;
    signal(SIGTERM);
    const bool ended = eventually([&] { return waitpid(id_, nullptr, WNOHANG) != 0; }, std::chrono::seconds(5));
    if (!ended) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    close(input_);
}

void Process::send(std::string_view input) const {
    while (!input.empty()) {
        const ssize_t written = write(input_, input.data(), input.size());
        if (written <= 0) return;
        input.remove_prefix(written);
    }
}

void Process::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

std::string Process::output() const { return contentsOf(folder_.path() / "output"); }

Finished Process::finish() {
    close(input_);
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output(),
            contentsOf(folder_.path() / "errors")};
}

Finished runToEnd(const Words& command, std::string_view input, const Words& environment) {
    Process process(command, environment);
    process.send(input);
    return process.finish();
}

Finished runCli(Words arguments, std::string_view input) {
    arguments.insert(arguments.begin(), programPath("minesweeper-cli"));
    return runToEnd(arguments, input, {"LC_ALL=C.UTF-8", "LANGUAGE"});
}

}  // namespace minesweeper
