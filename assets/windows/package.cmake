# The resources of the Windows programs, and their zip file.
enable_language(RC)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/assets/windows")
configure_file("${here}/program.manifest.in" "${made}/program.manifest" @ONLY)
set(resources "${made}/program.manifest")

if(MINESWEEPER_WINDOW)
    set_target_properties(minesweeper PROPERTIES WIN32_EXECUTABLE ON) # It opens no console.
    if(MSVC)
        target_link_options(minesweeper PRIVATE /ENTRY:mainCRTStartup)
    endif()

    find_program(RSVG_CONVERT rsvg-convert REQUIRED) # Debian: librsvg2-bin
    find_program(ICOTOOL icotool REQUIRED) # Debian: icoutils
    set(drawing "${PROJECT_SOURCE_DIR}/assets/sprites/icon.svg")
    foreach(size 16 24 32 48 64 256)
        list(APPEND render COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output ${size}.png "${drawing}")
    endforeach()
    add_custom_command(OUTPUT "${made}/icon.ico" DEPENDS "${drawing}" ${render}
        COMMAND "${ICOTOOL}" --create --output icon.ico 16.png 24.png 32.png 48.png 64.png --raw 256.png
        WORKING_DIRECTORY "${made}" COMMENT "Making the icon" VERBATIM)
    add_custom_target(icon DEPENDS "${made}/icon.ico")
    list(APPEND resources "${made}/icon.ico")
    set(icon_statement "1 ICON \"${made}/icon.ico\"")
endif()

set(about_minesweeper "Minesweeper")
set(about_minesweeper-console "Minesweeper in the terminal")
set(about_minesweeper-cli "Minesweeper's commands for scripts")
foreach(program IN LISTS programs)
    set(about "${about_${program}}")
    configure_file("${here}/program.rc.in" "${made}/${program}.rc" @ONLY)
    target_sources(${program} PRIVATE "${made}/${program}.rc")
    set_source_files_properties("${made}/${program}.rc" TARGET_DIRECTORY ${program} PROPERTIES OBJECT_DEPENDS "${resources}")
    if(TARGET icon)
        add_dependencies(${program} icon)
    endif()
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO)
    endif()
endforeach()

install(FILES "${here}/README.txt" DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME minesweeper-${PROJECT_VERSION}-windows-x64)
