# Installs the licence of a library that is compiled into the programs. A system other than Debian may keep it
# elsewhere, so a missing one does not stop an installation; ./run test packages checks that the packages have them all.
function(install_licence name file)
    file(REAL_PATH "${file}" file)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME ${name}.txt OPTIONAL)
    set_property(GLOBAL APPEND PROPERTY LICENCES "${name}=${file}") # For the site.
endfunction()

# These come from the system, but are headers, wholly or in part.
install_licence(CLI11 /usr/share/doc/libcli11-dev/copyright)
install_licence(fmt /usr/share/doc/libfmt-dev/copyright)
install_licence(nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright)
install_licence(utfcpp /usr/share/doc/libutfcpp-dev/copyright)
if(EMSCRIPTEN)
    foreach(font fonts-inter fonts-dejavu-core fonts-wqy-microhei fonts-motoya-l-cedar)
        install_licence(${font} /usr/share/doc/${font}/copyright)
    endforeach()
    install_licence(Apache-2.0 /usr/share/common-licenses/Apache-2.0)
endif()
if(MINGW)
    install_licence(gcc-runtime /usr/share/doc/gcc-mingw-w64-base/copyright)
    install_licence(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
endif()
