#include "platform/input_file.hpp"
#include "platform/output_file.hpp"
#include "platform/system.hpp"
#include "platform/web_page.hpp"

namespace minesweeper::platform {

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes) {
    checkFileSize(bytes.size());
    pageService("files").call<void>("download", toText(path.filename()), bytesForPage(bytes));
}

}  // namespace minesweeper::platform
