#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "store/data_folder.hpp"
#include "store/import.hpp"
#include "store/writer.hpp"

namespace minesweeper {

/// What became of one file.
struct FileOutcome {
    enum class Kind {
        Added,
        Repeated,  ///< The same play was there already.
        Broken,
        Foreign,  ///< It lay in a folder, and is no replay.
    };

    std::filesystem::path file;
    Kind kind = Kind::Foreign;
    GameId id{};    ///< If added or repeated.
    Message cause;  ///< If broken. It names the file.
};

struct ImportTally {
    int files = 0;  ///< All that were found, also those that have not had their turn.
    int added = 0;
    int repeated = 0;
    int broken = 0;
    int foreign = 0;

    [[nodiscard]] int done() const { return added + repeated + broken + foreign; }
};

struct ImportRequest {
    std::vector<std::filesystem::path> paths;  ///< Files, and folders to any depth.
    Owner owner = Owner::Other;
    std::string player;  ///< For the replays that name none.
};

/// Is told of each file once that is stored, with the tally so far.
using ImportListener = std::function<void(const FileOutcome&, const ImportTally&)>;

struct FoundFile {
    std::filesystem::path path;
    bool wasNamed = false;  ///< And not only found in a folder.
};

/// An import that goes a batch of files at a time.
class FileImport {
public:
    FileImport(const DataFolder& folder, ImportRequest request, const std::stop_token& stop);

    /// Returns false if none were left, or it was stopped.
    bool importBatch(const ImportListener& listener, const std::stop_token& stop);
    [[nodiscard]] const ImportTally& tally() const { return tally_; }

private:
    ImportRequest request_;
    std::vector<FoundFile> files_;
    ImportTally tally_;
    Writer writer_;
};

/// Reads the files on all cores, and stores them in the order of their names. What is stored when it is stopped stays.
ImportTally importFiles(const DataFolder& folder, const ImportRequest& request, const ImportListener& listener,
                        const std::stop_token& stop = {});

}  // namespace minesweeper
