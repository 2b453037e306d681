#include "wording/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "engine/text.hpp"
#include "wording/languages/catalogue.hpp"
#include "wording/languages/system_formats.hpp"

namespace minesweeper::wording {
namespace {

/// Null if the message has no such blank.
const Message* argumentNamed(std::string_view name, const Catalogue::Entry& english, const Message& message) {
    const auto index = std::ranges::find(english.arguments, name) - english.arguments.begin();
    const bool isThere = index < std::ssize(english.arguments) && index < std::ssize(message.arguments());
    return isThere ? &message.arguments()[index] : nullptr;
}

/// The number that picks a plural form.
std::uint64_t countOf(const Message& message, const Catalogue::Entry& english) {
    const Message* const count = argumentNamed("count", english, message);
    return count == nullptr ? 0 : parseWholeNumber(count->verbatim()).value_or(0);
}

/// The name of the key's variant if the template has that, and else its own.
std::string nameInTemplate(TextKey key) {
    if (key.variant.empty()) return std::string(key.name);
    std::string name = fmt::format("{}/{}", key.name, key.variant);
    return englishCatalogue().find(name) != nullptr ? name : std::string(key.name);
}

}  // namespace

const Catalogue& englishCatalogue() {
    static const Catalogue catalogue = Catalogue::ofTemplate(fileOf(englishLanguage));
    return catalogue;
}

Wording::Wording(std::string_view translation, FormatSource formats) : file_(translation), formats_(formats) {}

Wording::~Wording() = default;

const Wording& Wording::in(Language language, FormatSource formats) {
    static std::mutex guard;
    static std::map<std::pair<std::string_view, FormatSource>, Wording> made;
    const std::scoped_lock lock(guard);
    const std::pair key{language.code, formats};
    if (const auto found = made.find(key); found != made.end()) return found->second;

    const std::string_view file = language == englishLanguage ? std::string_view() : fileOf(language);
    return made.try_emplace(key, file, language == languageOfSystem() ? formats : FormatSource::OfLanguage)
        .first->second;
}

const Catalogue& Wording::translation() const {
    const std::scoped_lock lock(loading_);
    if (!translation_) {
        Catalogue catalogue = Catalogue::ofTranslation(file_);
        if (formats_ == FormatSource::OfSystem) applySystemFormats(catalogue);
        translation_ = std::make_unique<const Catalogue>(std::move(catalogue));
    }
    return *translation_;
}

std::string Wording::operator()(const Message& message) const {
    if (message.isVerbatim()) return printable(message.verbatim());

    std::string name = nameInTemplate(message.key());
    const Catalogue::Entry* const english = englishCatalogue().find(name);
    if (english == nullptr) return name;
    const Catalogue::Entry* const translated = translation().find(name);
    const std::uint64_t count = countOf(message, *english);
    std::string_view rest =
        translated != nullptr ? translation().formOf(*translated, count) : englishCatalogue().formOf(*english, count);

    std::string text;
    while (true) {
        const std::size_t open = rest.find('{');
        const std::size_t close = rest.find('}', open);
        if (close == std::string_view::npos) return text.append(rest);
        const Message* const argument = argumentNamed(rest.substr(open + 1, close - open - 1), *english, message);
        if (argument != nullptr) {
            text.append(rest.substr(0, open)).append((*this)(*argument));
        } else {
            text.append(rest.substr(0, close + 1));
        }
        rest.remove_prefix(close + 1);
    }
}

}  // namespace minesweeper::wording
