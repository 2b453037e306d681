#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "bench/report.hpp"
#include "bench/usage.hpp"

using namespace minesweeper;

namespace {

/// The real program on an 80 by 24 pseudo-terminal.
class ConsoleRun {
public:
    explicit ConsoleRun(const TemporaryFolder& data) {
        const winsize size{24, 80, 0, 0};
        id = forkpty(&terminal_, nullptr, nullptr, &size);
        if (id != 0) return;
        setenv("LC_ALL", "C.UTF-8", 1);
        setenv("TERM", "xterm-256color", 1);
        const std::string program = programPath("minesweeper-console");
        execl(program.c_str(), program.c_str(), "--difficulty", "expert", "--data-dir", data.path().c_str(), nullptr);
        _exit(127);
    }
    ~ConsoleRun() {
        kill(id, SIGTERM);
        waitpid(id, nullptr, 0);
        close(terminal_);
    }

    /// What it writes until `until` has come, or until it has been quiet for `milliseconds`.
    std::string output(int milliseconds, std::string_view until = "never") const {
        std::string all;
        std::array<char, 65536> bytes;
        for (pollfd source{terminal_, POLLIN, 0};
             all.find(until) == std::string::npos && poll(&source, 1, milliseconds) > 0;) {
            const ssize_t count = read(terminal_, bytes.data(), bytes.size());
            if (count <= 0) break;
            all.append(bytes.data(), count);
        }
        return all;
    }
    std::string answerTo(char key) const { return write(terminal_, &key, 1) == 1 ? output(30) : ""; }

    int id = 0;

private:
    int terminal_ = -1;
};

}  // namespace

int main() {
    printHeading("The console game, Expert");
    const TemporaryFolder data;
    Samples starts;
    for (int run = 0; run < 31; ++run) {
        std::unique_ptr<ConsoleRun> game;
        starts.push_back(
            millisecondsOf([&] { (game = std::make_unique<ConsoleRun>(data))->output(5000, "Esc menu"); }));
    }
    printAtMost("Start to the whole first screen, median", percentile(starts, 0.5), 20, "ms");

    const ConsoleRun game(data);
    game.output(200);
    std::string steps = game.answerTo('k');
    std::size_t longestStep = 0;
    for (const char key : std::string_view("wwwwaaaassssssssddddddddwwww")) {
        const std::string step = game.answerTo(key);
        longestStep = std::max(longestStep, step.size());
        steps += step;
    }
    printAtMost("A cursor step, the longest of 28", static_cast<double>(longestStep), 199, "bytes");
    printAtMost("Times that the screen was cleared meanwhile", steps.find("[2J") == std::string::npos ? 0 : 1, 0, "");

    sleep(2);
    const double before = wakeUps(game.id);
    sleep(20);
    printAtMost("Wake-ups of all threads, idle with the clock running", (wakeUps(game.id) - before) / 20, 1,
                "a second");
    printAtMost("Peak memory", peakMemoryMiB(game.id), 12, "MiB");
}
