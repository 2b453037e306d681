#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "wording/wording.hpp"

namespace CLI {
class App;
}

namespace minesweeper {

enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// A refusal that is the command line's fault.
class UsageRefusal : public Refusal {
public:
    using Refusal::Refusal;
};

/// Runs `work`, which checks the value of `flag`. If it refuses, that is wrong usage of the flag.
template <typename Work>
decltype(auto) checkingFlag(std::string_view flag, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Refusal& refusal) {
        throw UsageRefusal(say("error.in_flag"_text, flag, refusal.reason()));
    }
}

/// The flags of a program or of one of its commands. It keeps CLI11, which is slow to compile, in one file.
class Usage {
public:
    /// Takes a value, and refuses a wrong one.
    using Reader = std::function<void(const std::string&)>;

    /// Loading the strings is a third of a short command's work, so help is put into words only when asked for.
    enum class Help { Unworded, Worded };

    Usage(CLI::App& parser, const Wording& words, Help help);

    void flag(const std::string& name, const Message& help, bool& given);
    void option(const std::string& name, const std::string& valueName, const Message& help, const Reader& read);

    enum class Count { One, Optional, Many };
    void argument(const std::string& name, Count count, const Message& help, const Reader& read);

    /// A command such as `generate`. `run` is called once all flags have been read.
    [[nodiscard]] Usage command(const std::string& name, const Message& help);
    void onRun(std::function<void()> run);

    /// The language of --lang, else of the system.
    [[nodiscard]] const Wording& words() const { return *words_; }

    [[nodiscard]] std::string helpText(const Message& help) const;

private:
    CLI::App* parser_;
    const Wording* words_;
    Help help_;
};

struct ProgramInfo {
    std::string name;
    TextKey description;
};

/// A whole program: `describe` declares its flags and what to run. Gives every program --help, --version and --lang,
/// and turns a refusal into one line on standard error and an exit status.
[[nodiscard]] ExitStatus runProgram(const ProgramInfo& program, std::span<const std::string> arguments,
                                    const std::function<void(Usage&)>& describe);

/// The value of --lang, if it is there and right.
[[nodiscard]] std::optional<Language> languageAskedFor(std::span<const std::string> arguments);

}  // namespace minesweeper
