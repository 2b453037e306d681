#include "wording/languages/catalogue.hpp"

#include <algorithm>

#include "wording/languages/po_reader.hpp"

namespace minesweeper::wording {

Catalogue Catalogue::ofTemplate(std::string_view file) {
    Catalogue catalogue;
    PoReader reader(file);
    while (std::optional<PoEntry> read = reader.next()) {
        if (read->key.empty() || read->english.empty()) continue;
        catalogue.entries_.emplace(std::move(read->key), Entry{std::move(read->english), std::move(read->arguments)});
    }
    return catalogue;
}

Catalogue Catalogue::ofTranslation(std::string_view file) {
    Catalogue catalogue;
    PoReader reader(file);
    while (std::optional<PoEntry> read = reader.next()) {
        const bool isWhole = std::ranges::count(read->translation, std::string()) == 0;
        if (read->key.empty()) {
            catalogue.rule_ = PluralRule(read->translation.front());
        } else if (isWhole && !read->isFuzzy) {
            catalogue.entries_.emplace(std::move(read->key), Entry{std::move(read->translation)});
        }
    }
    return catalogue;
}

const Catalogue::Entry* Catalogue::find(std::string_view key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : &found->second;
}

const std::string& Catalogue::formOf(const Entry& entry, std::uint64_t count) const {
    if (entry.forms.size() == 1) return entry.forms.front();
    const std::uint64_t form = rule_.formFor(count);
    return form < entry.forms.size() ? entry.forms[static_cast<std::size_t>(form)] : entry.forms.back();
}

}  // namespace minesweeper::wording
