#include <memory>

#include "cli/commands.hpp"
#include "engine/notation/share_code.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {
namespace {

struct ConvertFlags {
    std::filesystem::path in;
    std::filesystem::path out;
    bool code = false;
};

/// Gives a line with the share code of each board in the file.
std::string shareCodesIn(const std::filesystem::path& in) {
    DocumentReader reader(in, Wanted::Mines);
    std::string lines;
    while (const std::optional<Document> document = reader.next()) {
        lines += toShareCode(boardIn(*document)) + '\n';
        checkFileSize(lines.size());
    }
    return lines;
}

std::string converted(const ConvertFlags& flags) {
    const FileFormat format =
        withErrorLocation("error.in_file"_text, toText(flags.out), [&] { return formatToWrite(flags.out); });
    DocumentReader reader(flags.in, format == FileFormat::Mbf ? Wanted::Mines : Wanted::Anything);
    std::string bytes;
    while (const std::optional<Document> document = reader.next()) {
        withErrorLocation("error.in_file"_text, toText(flags.out), [&] {
            if (!bytes.empty() && format != FileFormat::Notation)
                throwUserError("error.holds_only_one"_text, toText(flags.in));
            if (!bytes.empty()) bytes += '\n';
            bytes += toBytes(*document, format);
            checkFileSize(bytes.size());
        });
    }
    return bytes;
}

void convert(const ConvertFlags& flags) {
    if (flags.code && formatOf(flags.out).value_or(FileFormat::Notation) != FileFormat::Notation) {
        throw UsageError(makeMessage("error.in_flag"_text, std::string("--code"), "error.code_is_text"_text));
    }
    const std::string bytes = flags.code ? shareCodesIn(flags.in) : converted(flags);
    withErrorLocation("error.in_file"_text, toText(flags.out), [&] { writeWholeFile(flags.out, bytes); });
}

}  // namespace

void addConvert(CommandParser& program) {
    const auto flags = std::make_shared<ConvertFlags>();
    CommandParser parser = program.command("convert", "convert.about"_text);
    parser.argument("IN", CommandParser::Count::One, "convert.in"_text,
                    [flags](const std::string& text) { flags->in = toPath(text); });
    parser.argument("OUT", CommandParser::Count::One, "convert.out"_text,
                    [flags](const std::string& text) { flags->out = toPath(text); });
    parser.flag("--code", "convert.code"_text, flags->code);
    parser.onRun([flags] { convert(*flags); });
}

}  // namespace minesweeper
