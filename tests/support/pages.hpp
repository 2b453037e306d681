#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/namespaces.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace minesweeper {

/// The first item that takes the focus and whose label starts so. A list with no label goes by its chosen option, and
/// a text field by its hint.
std::optional<ItemPlace> placeOf(const Page& page, std::string_view label);

/// A click on the item, the segment or the table's row whose label starts so. Throws if there is none.
UseItem clickOn(const Page& page, std::string_view label);
/// Picks an option of the list that `label` names.
UseItem pickOf(const Page& page, std::string_view label, std::string_view option);
/// A click on the header of a table's column.
UseItem sortOf(const Page& page, std::string_view title);

/// Every text of the page, each ended by a bar. Of a table, the first rows.
std::string wordsOf(const Page& page);
/// Of texts that were cut short, those that are no path or file name, which may be of any length.
std::vector<std::string> ownTextsAmong(std::vector<std::string> clipped);
/// The notices, or else the keys.
std::string footerOf(const View& view);

}  // namespace minesweeper
