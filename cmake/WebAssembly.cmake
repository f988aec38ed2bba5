# The options and libraries for compiling to WebAssembly with Emscripten.

# This build uses only libraries that are all headers, and takes them from the machine's own
# packages. Each is linked into a folder of its own, so that the compiler sees no other header of
# the machine's.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/crc.hpp fmt/format.h hwy/highway.h tsl/robin_map.h utf8/core.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(LIFE_${folder}_HEADERS ${header} PATHS $ENV{CONDA_PREFIX} /usr/local /usr
    PATH_SUFFIXES include include/utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${LIFE_${folder}_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
file(CREATE_LINK ${LIFE_utf8_HEADERS}/utf8.h ${headers}/utf8.h SYMBOLIC)
include_directories(SYSTEM ${headers})
# Boost 1.74 does not know that C++17 removed std::unary_function.
add_compile_definitions(FMT_HEADER_ONLY BOOST_NO_CXX98_FUNCTION_BASE=)

# The experimental part of the standard library has std::stop_token.
add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library)
# Linking at a higher level needs a newer Binaryen than conda-forge's Emscripten comes with.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1)
add_link_options(-fwasm-exceptions -lembind -sMODULARIZE -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
  -sSTACK_SIZE=16MB -sINITIAL_HEAP=16MB) # The deepest trees have thousands of levels.
