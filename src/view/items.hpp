#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/position.hpp"
#include "view/chart.hpp"
#include "view/key.hpp"
#include "view/tone.hpp"

namespace minesweeper::view {

// The things that a page is made of. An item says what, and each front end says how. Only `Focus` calls their
// responses; a front end sends a command with the item's place.

using Callback = std::function<void()>;

/// A sentence or a paragraph, wrapped to the width that it gets.
struct Text {
    std::string text;
    Tone tone = Tone::Plain;
};

/// Names the rows that follow.
struct Heading {
    std::string text;
};

/// A figure in large type, which a page leads with.
struct Headline {
    std::string text;
};

/// Takes a row's spare width.
struct Space {};

/// A button. With no response it is greyed out. With no label either, it only keeps a place among others.
struct Button {
    std::string label;
    Callback onChoose;
    Tone tone = Tone::Plain;
    std::optional<Key> shortcut;
    std::string otherLabel;  ///< What it says at other steps. It has room for both, so that it keeps its place.
};

/// One of the menu's sections. It opens as soon as the focus reaches it.
struct Section {
    std::string label;
    bool isOpen = false;
    Callback onOpen;
};

/// A large button with a picture of a board.
struct Card {
    enum class Shape {
        Tile,    ///< The picture over the title and the detail.
        Small,   ///< A small picture over the title. The detail is a tooltip.
        Banner,  ///< The picture at the left of the words, and `action` at their right.
    };

    Shape shape = Shape::Tile;
    std::string title;
    std::string detail;
    Text note;
    std::shared_ptr<const Position>
        picture;                ///< May be null. A front end keeps its drawing for as long as it is the same object.
    bool isSilhouette = false;  ///< The picture shows only which cells are open.
    bool isDone = false;        ///< It has a tick.
    char digit = ' ';           ///< The key that does the same.
    Text action;                ///< What a press does, in the look of a button.
    Callback onChoose;
};

/// One of several, from a list that drops down.
struct PickList {
    std::string label;  ///< Empty where the options speak for themselves.
    std::vector<std::string> options;
    int chosen = 0;
    std::function<void(int)> onPick;
    bool hasLabelInside = false;  ///< It stands among buttons, so it reads "label: option".

    /// What it shows while it is closed.
    [[nodiscard]] std::string closedText() const { return (hasLabelInside ? label + ": " : "") + options[chosen]; }
};

/// One of a few, side by side.
struct Segments {
    std::vector<std::string> options;
    int chosen = 0;
    std::function<void(int)> onPick;
};

struct Switch {
    std::string label;
    bool isOn = false;
    std::function<void(bool)> onSet;
};

/// A place or a span on a slider's track that is worth going to.
struct SliderMark {
    double from = 0;
    double to = 0;
    Tone tone = Tone::Plain;
    std::string about;  ///< Its tooltip.
};

/// A slider. Without `onStep` it is for the pointer only, and the screen has other keys for the same.
struct Slider {
    std::string label;
    std::string value;
    double fraction = 0;
    std::function<void(double)> onSlide;
    std::function<void(int)> onStep;
    std::vector<SliderMark> marks;
};

struct ProgressBar {
    double fraction = 0;
};

/// The most characters that a field holds.
inline constexpr std::size_t longestFieldText = 1024;

/// One line of any text. While it has the focus, letters are typed and do not move.
struct TextField {
    std::string hint;  ///< Shown while it is empty.
    std::string text;
    std::function<void(std::string)> onEdit;
    Callback onEnter;  ///< Without it, Enter moves on.
};

/// A field for a number. It holds what was typed, right or wrong. Left and right step it.
struct NumberField {
    std::string label;
    std::string text;
    bool isWrong = false;
    std::function<void(std::string)> onEdit;
    std::function<void(int)> onStep;
    Callback onEnter;
};

/// A label and its value, with what that means.
struct Fact {
    enum class Style {
        Stacked,  ///< The value under the label. `about` is a tooltip.
        Card,     ///< The same in a box of its own, over its `note`: a figure that a page leads with.
        Line,     ///< The label, the value and `about` on one line. Such lines align with each other.
        Key,      ///< The label names keys, and the value beside it says what they do.
    };

    std::string label;
    std::string value;
    std::string about;
    Style style = Style::Stacked;
    std::string note;
};

struct RankedRow {
    std::string label;
    std::optional<double> bar;  ///< From 0 to 1.
    Tone tone = Tone::Plain;    ///< Of the bar.
    std::vector<Text> figures;
    std::string about;    ///< Its tooltip.
    bool leadsOn = true;  ///< Whether it can be opened, in a ranking whose rows can.
};

/// A few rows that are compared, all in sight at once.
struct Ranking {
    std::string title;
    std::vector<std::string> columns;  ///< Over the figures.
    std::vector<RankedRow> rows;
    std::string action;  ///< What opening a row does, in a word.
    std::string whenEmpty;
    std::function<void(int)> onOpen;  ///< Of a row, if those lead anywhere.
};

struct Column {
    std::string title;
    int width = 0;  ///< At least, in Latin letters.
    bool isNumeric = false;
    std::string about;                 ///< Its tooltip.
    std::vector<std::string> samples;  ///< It has room for its title and for each of these.
};

struct Sorting {
    int column = 0;
    bool isDescending = false;
};

/// Which columns of a table make up a card, which stands for a row where the columns do not fit.
struct RowCard {
    int title = 0;
    int value = 0;
    std::vector<int> details;
};

/// A table that scrolls, and takes the spare height of its page. Only the rows in sight are asked for.
struct Table {
    std::vector<Column> columns;
    int rowCount = 0;
    std::function<std::vector<Text>(int)> rowAt;
    std::string whenEmpty;
    int selected = 0;
    std::function<void(int)> onSelect;
    Callback onOpen;  ///< Of the selected row.
    std::optional<Sorting> sorting;
    std::function<void(int)> onSort;  ///< Gets the column. Only with `sorting`.
    std::optional<RowCard> card;
};

/// A small board that shows what the settings do.
struct BoardSample {
    Position position;
};

/// One thing on a page, with its place in the row. Copying one is out of line, since it is much code.
struct Item {
    using Kind = std::variant<Text, Heading, Headline, Space, Button, Section, Card, PickList, Segments, Switch, Slider,
                              ProgressBar, TextField, NumberField, Fact, Ranking, Table, Chart, BoardSample>;

    template <typename What>
    requires std::constructible_from<Kind, What> Item(What what) : kind(std::move(what)) {}
    Item(const Item& other);
    Item(Item&& other) noexcept;
    Item& operator=(const Item& other);
    Item& operator=(Item&& other) noexcept;
    ~Item();

    /// The item as a `What`, or null if it is of another kind.
    template <typename What>
    [[nodiscard]] const What* as() const {
        return std::get_if<What>(&kind);
    }
    [[nodiscard]] bool takesFocus() const;

    Kind kind;
    int weight = 1;  ///< Its share of the row's width. With 0 it takes only what it needs.
    bool takesFirstFocus = false;
    bool startsGroup = false;  ///< A row that has to wrap does so before this.
    bool isInGrid = false;     ///< A row that starts with this never wraps, and has equal columns.
    int mostColumns = 0;       ///< A row that starts with this has equal columns, at most so many, and wraps like text.
};

/// The one bright button of a page. It has the focus at first.
[[nodiscard]] Item mainButton(std::string label, Callback onChoose);
[[nodiscard]] Item weighted(int weight, Item item);
/// Makes `item` only as wide as it needs to be.
[[nodiscard]] inline Item fitted(Item item) { return weighted(0, std::move(item)); }
[[nodiscard]] Item focusedFirst(Item item);

}  // namespace minesweeper::view
