#include "platform/wildcards.hpp"

#include <gmock/gmock.h>

#include "platform/system.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;

TEST(Wildcards, StandForTheFilesThatMatch) {
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder.path() / "old");
    for (const char* const name : {"b.avf", "A.AVF", "雷.avf", "c.avfx", "old/d.avf"}) folder.write(name, "");
    const auto at = [&](std::string_view name) { return toText(folder.path() / toPath(name).make_preferred()); };

    EXPECT_THAT(expandWildcards(at("*.avf")), ElementsAre(at("A.AVF"), at("b.avf"), at("雷.avf")));
    EXPECT_THAT(expandWildcards(at("?.avf?")), ElementsAre(at("c.avfx")));
    EXPECT_THAT(expandWildcards(at("*/d.avf")), ElementsAre(at("old/d.avf")));
    EXPECT_THAT(expandWildcards(at("*.evf")), ElementsAre(at("*.evf")));
    EXPECT_THAT(expandWildcards(at("gone/*")), ElementsAre(at("gone/*")));
    EXPECT_THAT(expandWildcards("-?"), ElementsAre("-?"));
}

}  // namespace
}  // namespace minesweeper
