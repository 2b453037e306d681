#include "app/options/load_data_screen.hpp"

namespace minesweeper {

std::optional<Page> LoadDataScreen::page() {
    return Page{.title = tr("web.load_title"_text),
                .rows = {{Text{tr("web.load_warning"_text)}}},
                .foot = {{mainButton(tr("web.pick_data"_text), host().loadData),
                          Button{tr("web.download_data"_text), host().downloadData}, backButton()}}};
}

}  // namespace minesweeper
