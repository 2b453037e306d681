#include "packages/playing.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

class DebianPackage : public testing::Test {
protected:
    DebianPackage() { outputOf({"dpkg-deb", "--extract", package, root.path()}); }

    const std::string package = packageFile(".deb");
    const TemporaryFolder root;
    const std::filesystem::path share = root.path() / "usr/share";
};

TEST_F(DebianPackage, LintianFindsNoError) { outputOf({"lintian", "--fail-on", "error", package}); }

TEST_F(DebianPackage, DependsOnItsLibrariesAndFonts) {
    const std::string depends = outputOf({"dpkg-deb", "--field", package, "Depends"});
    for (const char* const name : {"libsdl2-2.0-0", "libsdl2-ttf", "libsdl2-image", "libsqlite3", "libfontconfig",
                                   "fonts-inter", "fonts-dejavu-core", "fonts-wqy-microhei"})
        EXPECT_THAT(depends, HasSubstr(name));
}

TEST_F(DebianPackage, CarriesTheLicences) {
    EXPECT_THAT(contentsOf(share / "doc/minesweeper/copyright"), HasSubstr(contentsOf(projectFolder() / "LICENSE")));
    EXPECT_THAT(namesIn(share / "doc/minesweeper/licences"),
                testing::UnorderedElementsAre("CLI11.txt", "fmt.txt", "imgui.txt", "nlohmann-json.txt", "utfcpp.txt"));
}

TEST_F(DebianPackage, ItsDesktopFilesAreValid) {
    EXPECT_EQ(outputOf({"desktop-file-validate", share / "applications/minesweeper.desktop"}), "");
    outputOf({"appstreamcli", "validate", "--no-net", share / "metainfo/org.example.minesweeper.metainfo.xml"});
    EXPECT_TRUE(std::filesystem::exists(share / "icons/hicolor/scalable/apps/minesweeper.svg"));
    outputOf({"update-mime-database", share / "mime"});
    EXPECT_THAT(contentsOf(share / "mime/globs2"), HasSubstr("application/x-minesweeper-replay:*.evf"));
}

TEST_F(DebianPackage, ItsManPagesFormatWithoutAWarning) {
    for (const std::string program : {"minesweeper", "minesweeper-console", "minesweeper-cli"}) {
        const Finished run = runToEnd({"man", "--warnings", "--manpath", share / "man", program});
        EXPECT_THAT(run.output, HasSubstr("--version"));
        EXPECT_EQ(run.errors, "");
    }
}

TEST_F(DebianPackage, ZshAndFishComplete) {
    const Tmux tmux;
    tmux.enter("PS1='zsh> ' zsh -f");
    tmux.enter("fpath+=" + (share / "zsh/vendor-completions").string() + "; autoload compinit; compinit -uD; clear");
    tmux.enter("echo $((6 * 7)) ready");
    ASSERT_TRUE(tmux.shows("42 ready"));
    tmux.type("minesweeper-cli auto\t--ru\tno\t");
    EXPECT_TRUE(tmux.shows("minesweeper-cli autoplay --rules=no-guess"));

    EXPECT_THAT(outputOf({"fish", "--no-config", "-c", "source $argv; complete -C 'minesweeper-cli solve --b'",
                          share / "fish/vendor_completions.d/minesweeper-cli.fish"}),
                testing::StartsWith("--best"));
}

TEST_F(DebianPackage, IsPlayed) { playInstalled(root.path() / "usr"); }

}  // namespace
}  // namespace minesweeper
