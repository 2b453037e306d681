#pragma once

#include "app/jobs.hpp"
#include "app/screens/screen.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// Writes a game, or its board, into the data folder's `exports`.
class ExportScreen : public Screen {
public:
    ExportScreen(Context& context, Recording recording) : Screen(context), recording_(std::move(recording)) {}
    std::optional<Page> page() override;

private:
    void write(std::string_view extension);

    Recording recording_;
    Job writing_;
    Item report_;
};

}  // namespace minesweeper
