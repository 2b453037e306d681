#include "program/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/text.hpp"
#include "platform/system.hpp"

namespace minesweeper::program {
namespace {

std::string helpRow(std::string_view name, std::string_view description) {
    return fmt::format("  {:<27} {}\n", name, description);
}

std::string spellingOf(const CLI::Option& option) {
    if (option.get_positional()) return option.get_name() + (option.get_expected_max() > 1 ? "..." : "");
    std::string spelling;
    for (const std::string& letter : option.get_snames()) spelling += fmt::format("-{},", letter);
    spelling += fmt::format("--{}", option.get_lnames().front());
    if (!option.get_type_name().empty()) spelling += fmt::format(" {}", option.get_type_name());
    return spelling;
}

/// Newer versions of CLI11 list the program's options among those of each command.
std::vector<const CLI::Option*> ownOptionsOf(const CLI::App& parser) {
    std::vector<const CLI::Option*> options = parser.get_options();
    if (const CLI::App* const program = parser.get_parent()) {
        for (const CLI::Option* const inherited : program->get_options()) std::erase(options, inherited);
    }
    return options;
}

/// Each version of CLI11 lays help out in its own way and under its own labels, so it is laid out here.
std::string helpFor(const CLI::App& parser, std::string_view name, const wording::Wording& words) {
    std::string usage = fmt::format("{} [{}]", name, words("usage.flags_placeholder"_text));
    std::string arguments;
    std::string flags;
    for (const CLI::Option* const option : ownOptionsOf(parser)) {
        const std::string spelling = spellingOf(*option);
        if (option->get_positional()) {
            usage += option->get_required() ? fmt::format(" {}", spelling) : fmt::format(" [{}]", spelling);
            arguments += helpRow(spelling, option->get_description());
        } else {
            flags += helpRow(spelling, option->get_description());
        }
    }
    std::string commands;
    for (const CLI::App* const command : parser.get_subcommands([](const CLI::App*) { return true; })) {
        commands += helpRow(command->get_name(), command->get_description());
    }
    if (!commands.empty()) usage += fmt::format(" {}", words("usage.command_placeholder"_text));

    std::string help = fmt::format("{}\n{}: {}\n", parser.get_description(), words("usage.usage"_text), usage);
    const auto addSection = [&](TextKey title, const std::string& rows) {
        if (!rows.empty()) help += fmt::format("\n{}:\n{}", words(title), rows);
    };
    addSection("usage.arguments"_text, arguments);
    addSection("usage.flags"_text, flags);
    addSection("usage.commands"_text, commands);
    return help;
}

/// Gives the help of the command that was named, or else that of the program.
std::string helpAskedOf(const CLI::App& parser, const wording::Wording& words) {
    const std::vector<CLI::App*> named = parser.get_subcommands();
    if (named.empty()) return helpFor(parser, parser.get_name(), words);
    return helpFor(*named.front(), parser.get_name() + ' ' + named.front()->get_name(), words);
}

/// CLI11 words its own errors in English, so each kind is put into our words.
Message causeOf(const CLI::ParseError& error, const CLI::App& parser) {
    const std::vector<std::string> unknown = parser.remaining(true);
    const std::string said = error.what();
    const std::string subject = said.substr(0, said.find_first_of(" :"));
    if (!unknown.empty() && !parser.get_allow_extras())
        return makeMessage("error.unknown_argument"_text, excerpt(unknown.front()));
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
        if (said.starts_with("A subcommand")) return "error.no_command"_text;
        return makeMessage("error.missing_argument"_text, subject);
    }
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr)
        return makeMessage("error.one_value"_text, subject);
    return said;
}

CommandParser::Help helpNeededBy(std::span<const std::string> arguments) {
    const auto asks = [](const std::string& word) { return word.starts_with("-h") || word.starts_with("--help"); };
    return std::ranges::any_of(arguments, asks) ? CommandParser::Help::Translated : CommandParser::Help::Skipped;
}

}  // namespace

CommandParser::CommandParser(CLI::App& parser, const wording::Wording& words, Help help)
    : parser_(&parser), words_(&words), help_(help) {
    parser.set_help_flag("-h,--help", helpText("usage.help"_text));
}

std::string CommandParser::helpText(const Message& help) const {
    return help_ == Help::Translated ? words()(help) : "";
}

void CommandParser::flag(const std::string& name, const Message& help, bool& given) {
    parser_->add_flag_callback(
        name, [&given] { given = true; }, helpText(help));
}

void CommandParser::option(const std::string& name, const std::string& valueName, const Message& help,
                           const Reader& read) {
    const auto check = [name, read](const CLI::results_t& values) {
        validateFlag(name, [&] { read(values.back()); });
        return true;
    };
    parser_->add_option(name, check, helpText(help))->type_name(valueName)->take_last();
}

void CommandParser::argument(const std::string& name, Count count, const Message& help, const Reader& read) {
    const auto readAll = [name, read](const CLI::results_t& values) {
        for (const std::string& value : values) validateFlag(name, [&] { read(value); });
        return true;
    };
    CLI::Option* const option = parser_->add_option(name, readAll, helpText(help))->required(count != Count::Optional);
    if (count == Count::Many) option->expected(1, -1)->allow_extra_args();
}

void CommandParser::ignoreUnknownFlags() { parser_->allow_extras(); }

CommandParser CommandParser::command(const std::string& name, const Message& help) {
    parser_->require_subcommand(1);
    CLI::App* const command = parser_->add_subcommand(name, helpText(help));
    command->require_subcommand(0, 0)->fallthrough();
    return {*command, words(), help_};
}

void CommandParser::onRun(std::function<void()> run) { parser_->callback(std::move(run)); }

std::optional<wording::Language> languageAskedFor(std::span<const std::string> arguments) {
    constexpr std::string_view joined = "--lang=";
    std::optional<wording::Language> language;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        if (arguments[at].starts_with(joined)) {
            language = wording::languageOfLocale(arguments[at].substr(joined.size()));
        } else if (arguments[at] == "--lang" && at + 1 < arguments.size()) {
            language = wording::languageOfLocale(arguments[at + 1]);
        }
    }
    return language;
}

ExitStatus runProgram(const ProgramInfo& program, std::span<const std::string> arguments,
                      const std::function<void(CommandParser&)>& describe) {
    platform::ignoreFileSizeSignal();
    // The language comes first, because help and errors are in it.
    const wording::Wording& words = wording::Wording::in(
        languageAskedFor(arguments).value_or(wording::languageOfSystem()), wording::FormatSource::OfSystem);
    const auto fail = [&](ExitStatus status, const Message& cause) {
        platform::writeTo(platform::Stream::Errors, fmt::format("{}: {}\n", program.name, words(cause)));
        return status;
    };

    CLI::App parser("", program.name);
    parser.allow_windows_style_options(false);
    CommandParser root(parser, words, helpNeededBy(arguments));
    parser.description(root.helpText(program.description));
    parser.set_version_flag("--version", fmt::format("{} {}", program.name, MINESWEEPER_VERSION),
                            root.helpText("usage.version"_text));
    root.option("--lang", "L", makeMessage("usage.lang"_text, wording::listOfLanguages()),
                [](const std::string& text) { (void)wording::parseLanguage(text); });
    try {
        describe(root);
        parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        platform::writeTo(platform::Stream::Output, helpAskedOf(parser, words));
    } catch (const CLI::CallForVersion& version) {
        platform::writeTo(platform::Stream::Output, fmt::format("{}\n", version.what()));
    } catch (const CLI::ParseError& error) {
        return fail(ExitStatus::WrongUsage, makeMessage("error.see_help"_text, causeOf(error, parser), program.name));
    } catch (const UsageError& error) {
        return fail(ExitStatus::WrongUsage, error.reason());
    } catch (const UserError& error) {
        return fail(ExitStatus::BadInput, error.reason());
    }
    return ExitStatus::Done;
}

}  // namespace minesweeper::program
