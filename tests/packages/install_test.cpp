#include <thread>

#include "packages/playing.hpp"

namespace minesweeper {
namespace {

// The clone has what is committed, and no more.
TEST(Install, AFreshCloneIsInstalledAndPlayedWithTheCheckoutGone) {
    const TemporaryFolder folder;
    const std::filesystem::path clone = folder.path() / "clone";
    const std::filesystem::path prefix = folder.path() / "installed";
    outputOf({"git", "clone", "--quiet", "file://" + projectFolder().string(), clone});
    outputOf({"cmake", "-S", clone, "--preset", "release"});
    outputOf({"cmake", "--build", clone / "build/release", "-j", std::to_string(std::thread::hardware_concurrency())});
    outputOf({"cmake", "--install", clone / "build/release", "--prefix", prefix});
    ASSERT_FALSE(HasFailure());
    std::filesystem::remove_all(clone);
    playInstalled(prefix);
}

}  // namespace
}  // namespace minesweeper
