#include "window/system/x11_clipboard.hpp"

#if defined(_WIN32) || !__has_include(<xcb/xcb.h>)

minesweeper::window::X11Paste minesweeper::window::readX11Clipboard() { return {}; }

#else

#include <poll.h>
#include <xcb/xcb.h>

#include <chrono>
#include <cstdlib>
#include <string_view>

#include "platform/input_file.hpp"
#include "window/system/shared_library.hpp"

namespace minesweeper::window {
namespace {

/// The functions of XCB that are used here.
struct Xcb {
    SharedLibrary library{"libxcb.so.1"};
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name that is declared.
#define XCB_FUNCTION(name) decltype(&xcb_##name) name = library.find<decltype(xcb_##name)>("xcb_" #name)
    XCB_FUNCTION(connect);
    XCB_FUNCTION(connection_has_error);
    XCB_FUNCTION(convert_selection);
    XCB_FUNCTION(create_window);
    XCB_FUNCTION(disconnect);
    XCB_FUNCTION(flush);
    XCB_FUNCTION(generate_id);
    XCB_FUNCTION(get_file_descriptor);
    XCB_FUNCTION(get_property);
    XCB_FUNCTION(get_property_reply);
    XCB_FUNCTION(get_property_value);
    XCB_FUNCTION(get_property_value_length);
    XCB_FUNCTION(get_setup);
    XCB_FUNCTION(intern_atom);
    XCB_FUNCTION(intern_atom_reply);
    XCB_FUNCTION(poll_for_event);
    XCB_FUNCTION(setup_roots_iterator);
#undef XCB_FUNCTION
};

struct XcbDeleter {
    void operator()(void* reply) const { std::free(reply); }
};
template <typename Reply>
using FromXcb = std::unique_ptr<Reply, XcbDeleter>;

/// One transfer, by the ICCCM: the holder writes into a property of our window, and deleting that asks for more.
class ClipboardTransfer {
public:
    ClipboardTransfer(const Xcb& xcb, xcb_connection_t* server) : xcb_(&xcb), server_(server) {
        const xcb_window_t root = xcb.setup_roots_iterator(xcb.get_setup(server)).data->root;
        const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
        xcb.create_window(server, 0, window_, root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT,
                          XCB_CW_EVENT_MASK, &events);
    }

    X11Paste read() {
        xcb_->convert_selection(server_, window_, atom("CLIPBOARD"), atom("UTF8_STRING"), property_, XCB_CURRENT_TIME);
        if (!waitFor(isAnswer)) return {X11Paste::Outcome::NoAnswer};
        Piece first = takePiece();
        if (first.type == XCB_NONE) return {X11Paste::Outcome::Unavailable};
        if (first.type != atom("INCR")) return {X11Paste::Outcome::Read, std::move(first.bytes)};

        std::string text;
        // Enough is kept for the reader to see that it is past the limit.
        while (text.size() <= platform::maxFileMiB << 20) {
            if (!waitFor(isNewPiece)) return {X11Paste::Outcome::NoAnswer};
            const Piece piece = takePiece();
            if (piece.type != XCB_NONE && piece.bytes.empty()) break;
            text += piece.bytes;
        }
        return {X11Paste::Outcome::Read, std::move(text)};
    }

private:
    struct Piece {
        xcb_atom_t type = XCB_NONE;
        std::string bytes;
    };

    /// The top bit says only that a program sent it, and not the server.
    static int kindOf(const xcb_generic_event_t& event) { return event.response_type & 0x7F; }
    static bool isAnswer(const xcb_generic_event_t& event) { return kindOf(event) == XCB_SELECTION_NOTIFY; }
    static bool isNewPiece(const xcb_generic_event_t& event) {
        return kindOf(event) == XCB_PROPERTY_NOTIFY &&
               reinterpret_cast<const xcb_property_notify_event_t*>(&event)->state == XCB_PROPERTY_NEW_VALUE;
    }

    [[nodiscard]] xcb_atom_t atom(std::string_view name) const {
        const auto request = xcb_->intern_atom(server_, 0, static_cast<std::uint16_t>(name.size()), name.data());
        const FromXcb<xcb_intern_atom_reply_t> reply(xcb_->intern_atom_reply(server_, request, nullptr));
        return reply ? reply->atom : xcb_atom_t{XCB_NONE};
    }

    Piece takePiece() {
        constexpr std::uint8_t deletes = 1;
        const auto request =
            xcb_->get_property(server_, deletes, window_, property_, XCB_GET_PROPERTY_TYPE_ANY, 0, INT32_MAX / 4);
        const FromXcb<xcb_get_property_reply_t> reply(xcb_->get_property_reply(server_, request, nullptr));
        if (!reply) return {};
        return {reply->type, std::string(static_cast<const char*>(xcb_->get_property_value(reply.get())),
                                         static_cast<std::size_t>(xcb_->get_property_value_length(reply.get())))};
    }

    bool waitFor(bool (*isWanted)(const xcb_generic_event_t&)) {
        xcb_->flush(server_);
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
        while (true) {
            while (const FromXcb<xcb_generic_event_t> event{xcb_->poll_for_event(server_)}) {
                if (isWanted(*event)) return true;
            }
            if (std::chrono::steady_clock::now() > deadline) return false;
            SDL_PumpEvents();  // After a copy in the game, it is SDL that has to answer.
            pollfd source{xcb_->get_file_descriptor(server_), POLLIN, 0};
            poll(&source, 1, 5);
        }
    }

    const Xcb* xcb_;
    xcb_connection_t* server_;
    xcb_window_t window_ = xcb_->generate_id(server_);
    xcb_atom_t property_ = atom("MINESWEEPER_PASTE");
};

}  // namespace

X11Paste readX11Clipboard() {
    static const Xcb xcb;
    if (!xcb.library.isLoaded()) return {};
    // It stays open until the next paste, because xsel can crash if our window goes right after the last piece.
    static std::unique_ptr<xcb_connection_t, decltype(xcb.disconnect)> server(nullptr, xcb.disconnect);
    server.reset(xcb.connect(nullptr, nullptr));
    if (xcb.connection_has_error(server.get()) != 0) return {};
    return ClipboardTransfer(xcb, server.get()).read();
}

}  // namespace minesweeper::window

#endif
