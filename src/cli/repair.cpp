#include "store/repair/repair.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "program/deal_flags.hpp"
#include "store/folder/database_writer.hpp"
#include "store/repair/salvage.hpp"

namespace minesweeper {
namespace {

struct RepairFlags {
    std::optional<std::filesystem::path> file;
    std::filesystem::path folder;
    bool json = false;
};

Json countsAsJson(const std::filesystem::path& file, const SalvageCounts& counts, int lost) {
    return {{"file", toText(file)},
            {"added", counts.added},
            {"mended", counts.logsRestored},
            {"already_there", counts.alreadyThere},
            {"lost", lost}};
}

/// Repairs the folder's database, and returns whether it was damaged.
bool repairOwnDatabase(const DataFolder& folder, const RepairFlags& flags, const Wording& words) {
    std::shared_mutex noOtherThreads;
    const std::optional<RepairReport> repair =
        repairIfDamaged(folder, RepairCause::CorruptionOrMissingTable, noOtherThreads);
    if (!repair) return false;
    if (flags.json) {
        printJsonLine(countsAsJson(folder.path() / repair->setAsideAs, {.added = repair->games}, repair->lost));
    } else {
        print(words(repairMessage(*repair)) + '\n');
    }
    return true;
}

SalvageCounts salvageFile(const DataFolder& folder, const std::filesystem::path& file) {
    SalvageCounts salvaged;
    DatabaseWriter(folder).commit([&](Database& database) {
        salvaged = withErrorLocation("error.in_file"_text, toText(file), [&] { return salvageInto(database, file); });
    });
    return salvaged;
}

void printSalvaged(const std::filesystem::path& file, const SalvageCounts& salvaged, const RepairFlags& flags,
                   const Wording& words) {
    const auto lost = static_cast<int>(salvaged.lost.size());
    if (flags.json) {
        printJsonLine(countsAsJson(file, salvaged, lost));
    } else {
        print(words("repair.counts"_text, toText(file), salvaged.added, salvaged.logsRestored, salvaged.alreadyThere,
                    lost) +
              '\n');
    }
}

std::vector<std::filesystem::path> filesToSalvage(const DataFolder& folder, const RepairFlags& flags) {
    if (!flags.file) return folder.filesSetAside();
    std::error_code error;
    if (std::filesystem::equivalent(*flags.file, folder.databaseFile(), error)) return {};
    return {*flags.file};
}

void repairFolder(const RepairFlags& flags, const Wording& words) {
    if (std::error_code error; flags.file && !std::filesystem::is_regular_file(*flags.file, error))
        throwUserError("error.in_file"_text, toText(*flags.file), "repair.no_file"_text);

    withDataFolder(flags.folder, FolderUse::Writing, words, [&](const DataFolder& folder) {
        // Listed first, so that a file which is set aside now is not read twice.
        const std::vector<std::filesystem::path> files = filesToSalvage(folder, flags);
        const bool wasDamaged = repairOwnDatabase(folder, flags, words);
        for (const std::filesystem::path& file : files) {
            const SalvageCounts salvaged = salvageFile(folder, file);
            if (flags.file && !salvaged.hasAnyRow)
                throwUserError("error.in_file"_text, toText(file), "repair.no_rows"_text);
            printSalvaged(file, salvaged, flags, words);
        }
        if (!wasDamaged && files.empty() && !flags.json) print(words("repair.nothing"_text) + '\n');
    });
}

}  // namespace

void addRepair(CommandParser& program) {
    const auto flags = std::make_shared<RepairFlags>();
    CommandParser parser = program.command("repair", "repair.about"_text);
    parser.argument("FILE", CommandParser::Count::Optional, "repair.file"_text,
                    [flags](const std::string& text) { flags->file = toPath(text); });
    addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { repairFolder(*flags, *words); });
}

}  // namespace minesweeper
