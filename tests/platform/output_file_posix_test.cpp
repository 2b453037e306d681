#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "platform/output_file.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

/// Makes writes fail past a few bytes, as a full disk does.
class SmallDisk {
public:
    SmallDisk() {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit small{10, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~SmallDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit limit_{};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

TEST(OutputFile, AFullDiskLeavesTheOldFile) {
    const TemporaryFolder folder;
    const std::string path = folder.write("game.evf", "old");
    for (const std::size_t size : {100, 100'000}) {
        const std::string error = refusalOf([&] {
            const SmallDisk disk;
            writeWholeFile(path, std::string(size, 'x'));
        });
        EXPECT_THAT(error, testing::StartsWith("it cannot be written"));
        EXPECT_EQ(contentsOf(path), "old");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }
}

TEST(OutputFile, KeepsLinksPermissionsAndPipes) {
    const TemporaryFolder folder;
    const std::string path = folder.write("game.evf", "old");
    const auto ownerOnly = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    std::filesystem::permissions(path, ownerOnly);
    std::filesystem::create_symlink(path, folder.path() / "link");
    writeWholeFile(folder.path() / "link", "new");
    EXPECT_EQ(contentsOf(path), "new");
    EXPECT_EQ(std::filesystem::status(path).permissions(), ownerOnly);

    ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(refusalOf([&] { writeWholeFile(folder.path() / "pipe", "new"); }), testing::HasSubstr("a pipe"));
}

}  // namespace
}  // namespace minesweeper
