#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::IsSupersetOf;
using WordSet = std::set<std::string>;

/// The first group of every match.
WordSet matchesIn(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    WordSet found;
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match)
        found.insert((*match)[1]);
    return found;
}

WordSet wordsIn(const std::string& text) { return matchesIn(text, "([-a-z]+)"); }

std::string linuxAsset(const std::string& name) { return projectFolder() / "assets/linux" / name; }

/// A program, or one command of it, and the flags and commands that its --help names.
struct Topic {
    std::string program;
    std::string command;
    WordSet flags;
    WordSet commands;
};

Topic topicOf(const std::string& program, const std::string& command = {}) {
    Words line{programPath(program), "--lang", "en", "--help"};
    if (!command.empty()) line.insert(line.begin() + 1, command);
    const std::string help = runToEnd(line).output;
    return {program, command, matchesIn(help, "\n  (?:-h,)?(--[-a-z]+)"), matchesIn(help, "\n  ([a-z][-a-z]*) ")};
}

std::vector<Topic> allTopics() {
    std::vector topics{topicOf("minesweeper"), topicOf("minesweeper-console"), topicOf("minesweeper-cli")};
    for (const std::string& command : WordSet(topics.back().commands))
        topics.push_back(topicOf("minesweeper-cli", command));
    return topics;
}

TEST(Manual, TheHelpIsUnderstood) {
    EXPECT_THAT(topicOf("minesweeper").flags, IsSupersetOf({"--help", "--first-click", "--fullscreen"}));
    EXPECT_THAT(topicOf("minesweeper-cli").commands, IsSupersetOf({"generate", "solve"}));
    EXPECT_THAT(topicOf("minesweeper-cli", "solve").flags, IsSupersetOf({"--best"}));
}

TEST(Manual, TheManPagesHaveEveryCommandAndFlag) {
    for (Topic topic : allTopics()) {
        SCOPED_TRACE(topic.program + " " + topic.command);
        std::string page = runToEnd({"zcat", MAN_PAGE_FOLDER "/" + topic.program + ".6.gz"}).output;
        page = std::regex_replace(page, std::regex(R"(\\f.|\\(-))"), "$1");
        if (!topic.command.empty()) {
            const std::size_t start = page.find("\n.SS " + topic.command + "\n");
            ASSERT_NE(start, std::string::npos);
            page = page.substr(start, page.find("\n.S", start + 1) - start);
            topic.flags.erase("--help");  // It is described once for all commands.
        }
        EXPECT_THAT(wordsIn(page), IsSupersetOf(topic.flags));
    }
}

/// What bash offers for the last word of `line`.
WordSet offeredFor(Words line) {
    line.insert(line.begin(), {"bash", "-c",
                               R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                  _minesweeper "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}")",
                               linuxAsset("completion/minesweeper.bash")});
    return matchesIn(runToEnd(line).output, "(\\S+)");
}

TEST(Manual, BashCompletesEveryCommandAndFlag) {
    for (const Topic& topic : allTopics()) {
        SCOPED_TRACE(topic.program + " " + topic.command);
        EXPECT_THAT(offeredFor({topic.program, topic.command, "--"}), IsSupersetOf(topic.flags));
        EXPECT_THAT(offeredFor({topic.program, topic.command, ""}), IsSupersetOf(topic.commands));
    }
}

TEST(Manual, BashCompletesValuesAndFiles) {
    const TemporaryFolder folder;
    const std::string file = folder.write("game.evf", "");
    EXPECT_EQ(offeredFor({"minesweeper", "--difficulty", "e"}), (WordSet{"easy", "expert"}));
    EXPECT_EQ(offeredFor({"minesweeper-cli", "--lang", "zh", "review", folder.path() / "g"}), WordSet{file});
    EXPECT_EQ(offeredFor({"minesweeper-cli", "generate", "--seed", ""}), WordSet{});
}

TEST(Manual, TheCompletionsOfZshAndFishNameEveryCommandAndFlag) {
    const WordSet zsh = wordsIn(contentsOf(linuxAsset("completion/minesweeper.zsh")));
    for (const Topic& topic : allTopics()) {
        SCOPED_TRACE(topic.program + " " + topic.command);
        const std::string script = contentsOf(linuxAsset("completion/" + topic.program + ".fish"));
        for (const WordSet& words : {zsh, wordsIn(std::regex_replace(script, std::regex(" -l "), " --"))}) {
            EXPECT_THAT(words, IsSupersetOf(topic.flags));
            EXPECT_THAT(words, IsSupersetOf(topic.commands));
        }
    }
}

}  // namespace
}  // namespace minesweeper
