# For a cross build: compiles the parts of SDL2, FreeType, SDL2_ttf and SDL2_image that the game uses into static
# libraries, and lets find_package see them. They are kept beside their sources, and made again when this file changes.
file(MD5 "${CMAKE_CURRENT_LIST_FILE}" recipe)
string(SUBSTRING ${recipe} 0 8 recipe)
set(prefix "${MINESWEEPER_SOURCES}/${CMAKE_SYSTEM_NAME}-${recipe}")
list(APPEND CMAKE_PREFIX_PATH "${prefix}")
list(APPEND CMAKE_FIND_ROOT_PATH "${prefix}")

set(flags "-O1 -w -DNDEBUG -DSDL_HAVE_YUV=0")
set(unused_in_sdl OPENGLES)
if(EMSCRIPTEN)
    # Every byte is downloaded, so FreeType keeps only the modules that read and draw the game's fonts.
    file(CONFIGURE OUTPUT "${prefix}/modules/freetype_modules.h" CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
    string(JOIN " " flags -Os -w -DNDEBUG -DSDL_HAVE_YUV=0 -DSDL_HAVE_BLIT_0=0 -DSDL_HAVE_BLIT_N_RGB565=0 -DSDL_HAVE_RLE=0
           "'-I${prefix}/modules'" "'-DFT_CONFIG_MODULES_H=<freetype_modules.h>'"
           -Wno-error=incompatible-function-pointer-types -Wno-error=implicit-function-declaration)
    set(unused_in_sdl PTHREADS AUDIO DUMMYVIDEO VIRTUAL_JOYSTICK)
endif()

# static_library(<Debian's source package> <prefix of its options> <ON or OFF> <the options that are set so>...)
function(static_library package stem value)
    debian_source(source ${package} bookworm)
    if(NOT source)
        message(FATAL_ERROR "The source of ${package} could not be fetched. Unpack it into ${MINESWEEPER_SOURCES}/${package}.")
    endif()
    if(EXISTS "${prefix}/${package}.done")
        return()
    endif()
    # ./run hides ordinary messages, and this takes minutes.
    execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "Compiling ${package} for ${CMAKE_SYSTEM_NAME}, once")
    list(TRANSFORM ARGN REPLACE "(.+)" "-D${stem}\\1=${value}" OUTPUT_VARIABLE options)
    set(folder "${prefix}/${package}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -S "${source}" -B "${folder}" -G "${CMAKE_GENERATOR}" -Wno-dev
        --no-warn-unused-cli --log-level=ERROR --toolchain "${CMAKE_TOOLCHAIN_FILE}" --install-prefix "${prefix}"
        "-DCMAKE_PREFIX_PATH=${prefix}" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF ${options}
        "-DCMAKE_C_FLAGS_RELEASE=${flags}"
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY # Linking each of 200 probes would take minutes.
        OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${folder}" --target install
                    OUTPUT_VARIABLE log ERROR_VARIABLE log RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "${log}")
    endif()
    file(REMOVE_RECURSE "${folder}")
    file(TOUCH "${prefix}/${package}.done")
endfunction()

static_library(libsdl2 SDL_ OFF SHARED TEST HAPTIC HIDAPI POWER SENSOR LOCALE MISC FILESYSTEM OPENGL VULKAN
               OFFSCREEN DISKAUDIO SYSTEM_ICONV ${unused_in_sdl})
static_library(freetype FT_DISABLE_ ON ZLIB BZIP2 PNG HARFBUZZ BROTLI)
static_library(libsdl2-ttf SDL2TTF_ OFF VENDORED HARFBUZZ SAMPLES)
static_library(libsdl2-image SDL2IMAGE_ OFF VENDORED SAMPLES BACKEND_STB AVIF BMP GIF JPG JXL LBM PCX PNG PNM QOI TGA TIF
               WEBP XCF XPM XV) # Only SVG is left.
