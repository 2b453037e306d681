#include <gmock/gmock.h>

#include <thread>

#include "platform/file_dialog.hpp"
#include "platform/system.hpp"
#include "support/eventually.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

/// Makes a script the only program on the PATH.
class FakeDialog : public testing::Test {
protected:
    FakeDialog() { setenv("PATH", folder.path().c_str(), 1); }
    ~FakeDialog() override { setenv("PATH", path.c_str(), 1); }

    void install(const std::string& name, const std::string& script) const {
        const std::string file = folder.write(name, "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.asked\"\n" + script + "\n");
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    }

    const std::string path = environmentVariable("PATH").value_or("");
    const TemporaryFolder folder;
    const FileDialogRequest request{
        FileDialogRequest::Purpose::Save, "$(title)", "/a b", "game.evf", {".evf"}, "Ours", "All"};
};

TEST_F(FakeDialog, IsMissingWithoutAProgram) { EXPECT_FALSE(hasFileDialog()); }

TEST_F(FakeDialog, ZenityGetsTheQuestionAsPlainArguments) {
    install("zenity", "echo '/a b/扫雷.evf'");
    ASSERT_TRUE(hasFileDialog());
    const FileDialogResult answer = showFileDialog(request, {});
    EXPECT_EQ(answer.outcome, FileDialogResult::Outcome::Picked);
    EXPECT_EQ(answer.file, "/a b/扫雷.evf");
    EXPECT_THAT(contentsOf(folder.path() / "zenity.asked"),
                HasSubstr("--title=$(title)\n--filename=/a b/game.evf\n--file-filter=Ours | *.evf *.EVF"));
}

TEST_F(FakeDialog, KdialogsStatusTellsCancellingFromFailing) {
    install("kdialog", "exit 1");
    EXPECT_EQ(showFileDialog(request, {}).outcome, FileDialogResult::Outcome::Cancelled);
    EXPECT_THAT(contentsOf(folder.path() / "kdialog.asked"), HasSubstr("--getsavefilename\n/a b/game.evf"));
    install("kdialog", "exit 254");
    EXPECT_EQ(showFileDialog(request, {}).outcome, FileDialogResult::Outcome::Failed);
}

TEST_F(FakeDialog, StoppingClosesIt) {
    install("zenity", "exec /bin/sleep 1000");
    FileDialogResult answer{FileDialogResult::Outcome::Picked};
    {
        const std::jthread asking([&](const std::stop_token& stop) { answer = showFileDialog(request, stop); });
        ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "zenity.asked"); }));
    }
    EXPECT_NE(answer.outcome, FileDialogResult::Outcome::Picked);
}

}  // namespace

}  // namespace minesweeper
