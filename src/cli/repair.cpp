#include "store/repair/repair.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/with_data_folder.hpp"
#include "program/deal_flags.hpp"
#include "store/repair/merge.hpp"

namespace minesweeper::cli {
namespace {

struct RepairFlags {
    std::optional<std::filesystem::path> file;
    std::filesystem::path folder;
    bool json = false;
};

Json countsAsJson(const std::filesystem::path& file, const store::SalvageCounts& counts, int lost) {
    return {{"file", platform::toText(file)},
            {"added", counts.added},
            {"mended", counts.mended},
            {"already_there", counts.alreadyThere},
            {"lost", lost}};
}

/// Repairs the folder's database, and returns whether it was damaged.
bool repairOwnDatabase(const store::DataFolder& folder, const RepairFlags& flags, const wording::Wording& words) {
    std::shared_mutex noOtherThreads;
    const std::optional<store::RepairReport> repair =
        store::repairIfDamaged(folder, store::RepairCause::CorruptionOrMissingTable, noOtherThreads);
    if (!repair) return false;
    if (flags.json) {
        printJsonLine(countsAsJson(folder.path() / repair->setAsideAs, {.added = repair->games}, repair->lost));
    } else {
        print(words(store::repairMessage(*repair)) + '\n');
    }
    return true;
}

void printSalvaged(const std::filesystem::path& file, const store::SalvageCounts& salvaged, const RepairFlags& flags,
                   const wording::Wording& words) {
    const auto lost = static_cast<int>(salvaged.lost.size());
    if (flags.json) {
        printJsonLine(countsAsJson(file, salvaged, lost));
    } else {
        print(words("repair.counts"_text, platform::toText(file), salvaged.added, salvaged.mended,
                    salvaged.alreadyThere, lost) +
              '\n');
    }
}

std::vector<std::filesystem::path> filesToSalvage(const store::DataFolder& folder, const RepairFlags& flags) {
    if (!flags.file) return folder.filesSetAside();
    if (folder.isOwnFile(*flags.file)) return {};
    return {*flags.file};
}

void repairFolder(const RepairFlags& flags, const wording::Wording& words) {
    if (std::error_code error; flags.file && !std::filesystem::is_regular_file(*flags.file, error))
        throwUserError("error.in_file"_text, platform::toText(*flags.file), "repair.no_file"_text);

    withDataFolder(flags.folder, FolderUse::Writing, words, [&](const store::DataFolder& folder) {
        // Listed first, so that a file which is set aside now is not read twice.
        const std::vector<std::filesystem::path> files = filesToSalvage(folder, flags);
        const bool wasDamaged = repairOwnDatabase(folder, flags, words);
        for (const std::filesystem::path& file : files) {
            const std::optional<store::SalvageCounts> merged =
                store::mergeFile(folder, store::commitTo(folder), file, store::MergedSettings::All);
            if (flags.file && !merged)
                throwUserError("error.in_file"_text, platform::toText(file), "repair.no_rows"_text);
            printSalvaged(file, merged.value_or(store::SalvageCounts{}), flags, words);
        }
        if (!wasDamaged && files.empty() && !flags.json) print(words("repair.nothing"_text) + '\n');
    });
}

}  // namespace

void addRepair(program::CommandParser& program) {
    const auto flags = std::make_shared<RepairFlags>();
    program::CommandParser parser = program.command("repair", "repair.about"_text);
    parser.argument("FILE", program::CommandParser::Count::Optional, "repair.file"_text,
                    [flags](const std::string& text) { flags->file = platform::toPath(text); });
    program::addDataFolderFlag(parser, flags->folder);
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, words = &parser.words()] { repairFolder(*flags, *words); });
}

}  // namespace minesweeper::cli
