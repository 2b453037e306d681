#include <gmock/gmock.h>
#include <sys/resource.h>

#include "platform/system.hpp"
#include "store/store.hpp"
#include "store/tables/settings.hpp"
#include "support/process.hpp"

namespace minesweeper {
namespace {

TEST(Store, KeepsItsWritesWhileTheDiskIsFull) {
    const TemporaryFolder folder;
    Store store(DataFolder(folder.path()), [] {});
    const std::string large(300'000, 'x');
    rlimit found{};
    getrlimit(RLIMIT_FSIZE, &found);
    const rlimit small{100'000, found.rlim_max};
    ignoreFileSizeSignal();

    setrlimit(RLIMIT_FSIZE, &small);
    store.write("large", [&](Database& database) { saveSetting(database, "large", large); });
    const bool wasTold = eventually([&] { return store.lastError().has_value(); });
    setrlimit(RLIMIT_FSIZE, &found);

    EXPECT_TRUE(wasTold);
    EXPECT_TRUE(eventually([&] { return !store.lastError(); }));
    EXPECT_EQ(store.read(loadSettings)["large"], large);
}

TEST(Store, WritesToTheFileThatIsThereNowAfterItsOwnWasMoved) {
    const TemporaryFolder folder;
    Store store(DataFolder(folder.path()), [] {});
    for (const std::string name : {"before", "after"}) {
        store.write(name, [name](Database& database) { saveSetting(database, name, "kept"); });
        EXPECT_TRUE(eventually([&] { return store.read(loadSettings).contains(name); }));
        store.folder().setAside();
    }
}

}  // namespace
}  // namespace minesweeper
