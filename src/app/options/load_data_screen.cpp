#include "app/options/load_data_screen.hpp"

namespace minesweeper::app {

std::optional<view::Page> LoadDataScreen::page() {
    return view::Page{.title = tr("web.load_title"_text),
                      .rows = {{view::Text{tr("web.load_warning"_text)}}},
                      .foot = {{view::mainButton(tr("web.pick_data"_text), host().loadData),
                                view::Button{tr("web.download_data"_text), host().downloadData}, backButton()}}};
}

}  // namespace minesweeper::app
