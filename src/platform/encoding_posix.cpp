#include <iconv.h>

#include <cstdint>
#include <memory>
#include <type_traits>

#include "platform/encoding.hpp"

namespace minesweeper::platform {

std::optional<std::string> decodeAs(CodePage page, std::string_view bytes) {
    iconv_t opened = iconv_open("UTF-8", page == CodePage::Gb18030 ? "GB18030" : "CP1252");
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string text(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = text.size();
    if (iconv(converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1)) return std::nullopt;
    text.resize(text.size() - outLeft);
    return text;
}

}  // namespace minesweeper::platform
