#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/stored.hpp"
#include "platform/progress_line.hpp"
#include "program/deal_flags.hpp"
#include "store/import_files.hpp"
#include "wording/import_text.hpp"

namespace minesweeper {
namespace {

struct ImportFlags {
    ImportRequest request;
    std::filesystem::path folder;
    bool mine = false;
    bool json = false;
};

void printOutcome(const FileOutcome& outcome, const ImportFlags& flags, const Wording& words) {
    if (outcome.kind == FileOutcome::Kind::Foreign) return;
    if (outcome.kind == FileOutcome::Kind::Broken) {
        writeTo(Stream::Errors, fmt::format("minesweeper-cli: {}\n", words(outcome.cause)));
        return;
    }
    const auto id = static_cast<std::int64_t>(outcome.id);
    const bool isNew = outcome.kind == FileOutcome::Kind::Added;
    if (flags.json) {
        printJsonLine({{"file", toText(outcome.file)}, {"id", id}, {"added", isNew}});
    } else {
        print(words(isNew ? "import.added"_text : "import.known"_text, toText(outcome.file), id) + '\n');
    }
}

void printTally(const ImportTally& tally, const ImportFlags& flags, const Wording& words) {
    if (flags.json) {
        printJsonLine({{"imported", tally.added},
                       {"repeated", tally.repeated},
                       {"broken", tally.broken},
                       {"foreign", tally.foreign}});
    } else {
        print(words(tallySentence(tally)) + '\n');
    }
}

void importPaths(ImportFlags flags, const Wording& words) {
    if (flags.mine) flags.request.owner = Owner::Player;
    const auto listen = [&](const FileOutcome& outcome, const ImportTally& tally) {
        printOutcome(outcome, flags, words);
        reportProgress(1.0 * tally.done() / tally.files, fmt::format("{}/{}", tally.done(), tally.files));
    };
    const ImportTally tally = inDataFolder(flags.folder, FolderUse::Writing, words, [&](const DataFolder& folder) {
        return importFiles(folder, flags.request, listen);
    });

    // Scripts that name files count on one line for each.
    const auto isFolder = [](const std::filesystem::path& path) {
        std::error_code error;
        return std::filesystem::is_directory(path, error);
    };
    if (std::ranges::any_of(flags.request.paths, isFolder)) printTally(tally, flags, words);
    if (tally.broken > 0) refuse("import.some_refused"_text, tally.broken, tally.files - tally.foreign);
}

}  // namespace

void addImport(Usage& program) {
    const auto flags = std::make_shared<ImportFlags>();
    Usage usage = program.command("import", "import.about"_text);
    usage.argument("PATH", Usage::Count::Many, "import.files"_text,
                   [flags](const std::string& path) { flags->request.paths.push_back(toPath(path)); });
    usage.flag("--mine", "import.mine"_text, flags->mine);
    addDataFolderFlag(usage, flags->folder);
    usage.flag("--json", "usage.json"_text, flags->json);
    usage.onRun([flags, words = &usage.words()] { importPaths(*flags, *words); });
}

}  // namespace minesweeper
