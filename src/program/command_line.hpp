#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "wording/wording.hpp"

namespace CLI {
class App;
}  // namespace CLI

namespace minesweeper::program {

/// What a program returns from `main`.
enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// Thrown for a mistake in the command line itself.
class UsageError : public UserError {
public:
    using UserError::UserError;
};

/// Runs `work`, which checks the value of `flag`. A UserError becomes a UsageError that names the flag.
template <typename Work>
decltype(auto) validateFlag(std::string_view flag, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const UserError& error) {
        throw UsageError(makeMessage("error.in_flag"_text, flag, error.reason()));
    }
}

/// Declares the flags and arguments of a program, or of one of its commands. It hides CLI11, which is slow to compile,
/// in one file.
class CommandParser {
public:
    /// Parses and keeps a value. It throws UserError for a wrong one.
    using Reader = std::function<void(const std::string&)>;

    /// Whether help texts are looked up. Loading the strings is a third of a short command's work, so they are skipped
    /// unless help is asked for.
    enum class Help { Skipped, Translated };

    CommandParser(CLI::App& parser, const wording::Wording& words, Help help);

    /// Declares a flag without a value, which sets `given`.
    void flag(const std::string& name, const Message& help, bool& given);
    /// Declares a flag with a value. If it is given twice, the last counts.
    void option(const std::string& name, const std::string& valueName, const Message& help, const Reader& read);

    enum class Count { One, Optional, Many };
    /// Declares a positional argument. `read` is called for each of its values.
    void argument(const std::string& name, Count count, const Message& help, const Reader& read);

    /// Passes over flags that have not been declared, which are otherwise an error.
    void ignoreUnknownFlags();

    /// Declares a command such as `generate`, and returns the parser for its flags.
    [[nodiscard]] CommandParser command(const std::string& name, const Message& help);
    /// Sets what is called once all flags have been read.
    void onRun(std::function<void()> run);

    /// The wording in the language of --lang, or else of the system.
    [[nodiscard]] const wording::Wording& words() const { return *words_; }

    /// Translates a help text. The result is empty unless help is asked for.
    [[nodiscard]] std::string helpText(const Message& help) const;

private:
    CLI::App* parser_;
    const wording::Wording* words_;
    Help help_;
};

/// A program's name, and the first line of its help.
struct ProgramInfo {
    std::string name;
    TextKey description;
};

/// Parses the command line and runs a program, whose flags and action `describe` declares. It adds --help, --version
/// and --lang, and turns a UserError into one line on standard error and an exit status.
[[nodiscard]] ExitStatus runProgram(const ProgramInfo& program, std::span<const std::string> arguments,
                                    const std::function<void(CommandParser&)>& describe);

/// Finds the value of --lang ahead of parsing. Returns nothing if it is missing or wrong.
[[nodiscard]] std::optional<wording::Language> languageAskedFor(std::span<const std::string> arguments);

}  // namespace minesweeper::program
