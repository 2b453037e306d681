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
        located("error.in_file"_text, toText(flags.out), [&] { return formatToWrite(flags.out); });
    DocumentReader reader(flags.in, format == FileFormat::Mbf ? Wanted::Mines : Wanted::Anything);
    std::string bytes;
    while (const std::optional<Document> document = reader.next()) {
        located("error.in_file"_text, toText(flags.out), [&] {
            if (!bytes.empty() && format != FileFormat::Notation) refuse("error.holds_only_one"_text, toText(flags.in));
            if (!bytes.empty()) bytes += '\n';
            bytes += toBytes(*document, format);
            checkFileSize(bytes.size());
        });
    }
    return bytes;
}

void convert(const ConvertFlags& flags) {
    if (flags.code && formatOf(flags.out).value_or(FileFormat::Notation) != FileFormat::Notation) {
        throw UsageRefusal(say("error.in_flag"_text, std::string("--code"), "error.code_is_text"_text));
    }
    const std::string bytes = flags.code ? shareCodesIn(flags.in) : converted(flags);
    located("error.in_file"_text, toText(flags.out), [&] { writeWholeFile(flags.out, bytes); });
}

}  // namespace

void addConvert(Usage& program) {
    const auto flags = std::make_shared<ConvertFlags>();
    Usage usage = program.command("convert", "convert.about"_text);
    usage.argument("IN", Usage::Count::One, "convert.in"_text,
                   [flags](const std::string& text) { flags->in = toPath(text); });
    usage.argument("OUT", Usage::Count::One, "convert.out"_text,
                   [flags](const std::string& text) { flags->out = toPath(text); });
    usage.flag("--code", "convert.code"_text, flags->code);
    usage.onRun([flags] { convert(*flags); });
}

}  // namespace minesweeper
