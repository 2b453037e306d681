#include "wording/languages/po_reader.hpp"

#include "engine/text.hpp"

namespace minesweeper::wording {
namespace {

char characterEscapedAs(char letter) {
    switch (letter) {
        case 'n': return '\n';
        case 't': return '\t';
        default: return letter;
    }
}

/// What stands between the first and the last quotation mark of `line`.
std::string quotedIn(std::string_view line) {
    const std::size_t first = line.find('"');
    const std::size_t last = line.rfind('"');
    if (first == last) return {};

    std::string_view rest = line.substr(first + 1, last - first - 1);
    std::string text;
    for (std::size_t slash = rest.find('\\'); slash != std::string_view::npos && slash + 1 < rest.size();
         slash = rest.find('\\')) {
        text.append(rest.substr(0, slash)).push_back(characterEscapedAs(rest[slash + 1]));
        rest.remove_prefix(slash + 2);
    }
    return text.append(rest);
}

void readComment(std::string_view line, PoEntry& entry) {
    if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry.isFuzzy = true;
    if (!skipPrefix("#. Arguments:", line)) return;
    for (const std::string_view name : split(line, ", ")) entry.arguments.emplace_back(name);
}

/// The string that the keyword of `line` begins. Null if it has none.
std::string* stringBegunBy(std::string_view line, PoEntry& entry) {
    if (line.starts_with("msgctxt")) return &entry.key;
    if (line.starts_with("msgid")) return &entry.english.emplace_back();
    if (line.starts_with("msgstr")) return &entry.translation.emplace_back();
    return nullptr;
}

}  // namespace

PoReader::PoReader(std::string_view text) : rest_(text) { skipPrefix("\xEF\xBB\xBF", rest_); }

std::optional<PoEntry> PoReader::next() {
    PoEntry entry;
    std::string* current = nullptr;
    while (!rest_.empty()) {
        std::string_view after = rest_;
        const std::string_view line = trimmed(readLine(after));
        const bool goesOn = line.starts_with('"') || line.starts_with("msgstr");
        if (!entry.translation.empty() && !goesOn) break;
        rest_ = after;

        if (line.starts_with("#~")) {
            entry = {};  // The comments so far were those of an entry that has been retired.
        } else if (line.starts_with('#')) {
            readComment(line, entry);
        } else {
            if (!line.starts_with('"')) current = stringBegunBy(line, entry);
            if (current != nullptr) current->append(quotedIn(line));
            continue;
        }
        current = nullptr;
    }
    if (entry.translation.empty()) return std::nullopt;
    return entry;
}

}  // namespace minesweeper::wording
