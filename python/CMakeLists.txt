# The package is put together in the build folder, so that PYTHONPATH can name that.
set(package ${CMAKE_CURRENT_BINARY_DIR}/lifeform)
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS lifeform/*.py lifeform/*.pyi lifeform/py.typed)
foreach(file IN LISTS files)
  configure_file(${file} ${package}/ COPYONLY)
endforeach()

pybind11_add_module(life_python NO_EXTRAS)
life_add_sources(life_python)
set_target_properties(life_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
target_link_libraries(life_python PRIVATE life_frontend life_picture)
target_link_options(life_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
life_optimise_lightly(life_python)

set(LIFE_PYTHON_DIR lib/python3.${Python_VERSION_MINOR}/site-packages CACHE STRING
  "Where the Python package is installed")
if(SKBUILD)
  set(LIFE_PYTHON_DIR .)
endif()
install(TARGETS life_python DESTINATION ${LIFE_PYTHON_DIR}/lifeform COMPONENT python)
install(FILES ${files} DESTINATION ${LIFE_PYTHON_DIR}/lifeform COMPONENT python)
