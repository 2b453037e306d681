#include <gmock/gmock.h>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

#include <array>

#include "support/process.hpp"

namespace minesweeper {
namespace {

/// A pseudo-terminal, with all that was written to it.
class WatchedTerminal {
public:
    WatchedTerminal() { EXPECT_EQ(openpty(&near_, &far_, nullptr, nullptr, nullptr), 0); }
    ~WatchedTerminal() {
        close(near_);
        close(far_);
    }
    WatchedTerminal(const WatchedTerminal&) = delete;
    WatchedTerminal& operator=(const WatchedTerminal&) = delete;

    std::string name() const { return ttyname(far_); }
    const std::string& shown() {
        std::array<char, 4096> bytes{};
        for (pollfd source{near_, POLLIN, 0}; poll(&source, 1, 0) > 0;) {
            shown_.append(bytes.data(), std::max<ssize_t>(0, read(near_, bytes.data(), bytes.size())));
        }
        return shown_;
    }

private:
    int near_ = -1;
    int far_ = -1;
    std::string shown_;
};

Words cliWithErrorsTo(const std::string& errors, const std::string& arguments) {
    return {"sh", "-c", "exec \"$0\" " + arguments + " >/dev/null 2>\"$1\"", programPath("minesweeper-cli"), errors};
}

TEST(Progress, ShowsOnlyOnATerminalAndOnlyWhileACommandWorks) {
    const std::string endless = "generate --rules no-guess --difficulty expert --count 2000000000";
    const TemporaryFolder folder;
    WatchedTerminal ofWaiting;
    WatchedTerminal ofWorking;
    const Process waiting(cliWithErrorsTo(ofWaiting.name(), "solve -"));
    const Process unwatched(cliWithErrorsTo(folder.path() / "errors", endless));
    const Process working(cliWithErrorsTo(ofWorking.name(), endless));

    EXPECT_TRUE(eventually([&] { return ofWorking.shown().find("]   0% ") != std::string::npos; }));
    EXPECT_EQ(ofWaiting.shown(), "");
    EXPECT_EQ(contentsOf(folder.path() / "errors"), "");
}

}  // namespace
}  // namespace minesweeper
