# life-window: the Qt program behind `life window`.
# No class has signals or slots of its own, so there is nothing for moc to do.
add_library(life_widgets STATIC)
life_add_sources(life_widgets EXCEPT main.cpp)
target_link_libraries(life_widgets PUBLIC life_playback life_command_line Qt6::Widgets)
target_compile_definitions(life_widgets PUBLIC QT_NO_KEYWORDS)
life_precompile(life_widgets <QApplication> <QMainWindow> <QPainter>)

add_executable(life_window main.cpp)
set_target_properties(life_window PROPERTIES OUTPUT_NAME life-window)
target_link_libraries(life_window PRIVATE life_widgets)
life_optimise_lightly(life_widgets life_window)
