// The window's commands, as they appear in its menus and tool bar.
#pragma once

namespace life::window {

class MainWindow;

/// Gives the window its menus, its tool bar and their keyboard shortcuts.
void add_actions(MainWindow& window);

}  // namespace life::window
