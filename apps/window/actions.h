#pragma once

namespace life::window {

class MainWindow;

/// Gives the window its menus, tool bar and keys.
void add_actions(MainWindow& window);

}  // namespace life::window
