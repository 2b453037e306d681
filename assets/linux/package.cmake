# The desktop's files, the man pages and the shells' completions, and the Debian package.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/assets/linux")
set(share "${CMAKE_INSTALL_DATADIR}")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <minesweeper@example.org>")
string(TIMESTAMP day "%Y-%m-%d" UTC)
string(TIMESTAMP moment "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in `file`.in, and installs it compressed as Debian wants.
function(install_compressed file destination)
    configure_file("${here}/${file}.in" "${made}/${file}" @ONLY)
    execute_process(COMMAND gzip -9 --no-name --force "${made}/${file}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${made}/${file}.gz" DESTINATION "${destination}")
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${here}/man/flags.roff" "${here}/man/playing.roff")
file(READ "${here}/man/flags.roff" flags_of_both_games)
file(READ "${here}/man/playing.roff" playing_both_games)
string(STRIP "${flags_of_both_games}" flags_of_both_games)
string(STRIP "${playing_both_games}" playing_both_games)
foreach(program IN LISTS programs)
    install_compressed(man/${program}.6 "${CMAKE_INSTALL_MANDIR}/man6")
    # These shells look for a file with the program's name.
    install(FILES "${here}/completion/minesweeper.bash" DESTINATION "${share}/bash-completion/completions" RENAME ${program})
    install(FILES "${here}/completion/${program}.fish" DESTINATION "${share}/fish/vendor_completions.d")
endforeach()
# Debian's zsh looks in the first folder below /usr, and in the second below /usr/local.
foreach(folder vendor-completions site-functions)
    install(FILES "${here}/completion/minesweeper.zsh" DESTINATION "${share}/zsh/${folder}" RENAME _minesweeper)
endforeach()

install_compressed(changelog "${CMAKE_INSTALL_DOCDIR}")
file(READ LICENSE licence)
configure_file("${here}/copyright.in" "${made}/copyright" @ONLY)
install(FILES "${made}/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

if(MINESWEEPER_WINDOW)
    # SDL names the window's class, and on Wayland its app id, after the program. So must the desktop entry be named.
    install(FILES "${here}/minesweeper.desktop" DESTINATION "${share}/applications")
    install(FILES assets/sprites/icon.svg DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME minesweeper.svg)
    install(FILES "${here}/file-types.xml" DESTINATION "${share}/mime/packages" RENAME minesweeper.xml)
    configure_file("${here}/metainfo.xml.in" "${made}/org.example.minesweeper.metainfo.xml" @ONLY)
    install(FILES "${made}/org.example.minesweeper.metainfo.xml" DESTINATION "${share}/metainfo")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-dejavu-core, fonts-wqy-microhei, fonts-motoya-l-cedar, hicolor-icon-theme")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The section "games" would demand /usr/games, which is not on the path of root or of cron's scripts.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mine-clearing puzzle game for the desktop and the terminal")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Open every cell that has no mine, by mouse or by keyboard, in seven
languages. It deals boards that need no guess, gives hints that say why a cell
is safe, and reads the replays of other Minesweeper programs.

The package has the game in a window, the same game in a terminal, and a
program for scripts that deals, solves, inspects and converts boards.")
