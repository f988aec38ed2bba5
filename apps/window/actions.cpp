// The window's commands, as they appear in its menus and tool bar.
#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QToolBar>
#include <utility>

#include "life/identify.h"
#include "window/dialogs.h"
#include "window/icons.h"
#include "window/main_window.h"
#include "window/theme.h"

namespace life::window {
namespace {

using Condition = std::function<bool()>;

/// Builds the menus and the tool bar. It is gone before any handler runs, so none may capture it.
class Actions {
 public:
  explicit Actions(MainWindow& window)
      : window_(window), state_(window.state), tools_(window.addToolBar("Tools")) {
    tools_->setMovable(false);
    tools_->setIconSize({20, 20});
    tools_->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
  }

  void add_all() {
    add_file_menu();
    add_edit_menu();
    add_run_menu();
    add_tool_menu();
    add_view_menu();
    add_help_menu();
  }

 private:
  void add_file_menu() {
    menu_ = window_.menuBar()->addMenu("&File");
    FileActions& files = window_.files;
    Document& document = files.document;
    add("&New…", "Ctrl+N", [&] { files.ask_for_new(); });
    add("&Open…", "Ctrl+O", [&] { files.ask_to_open(); });
    add("&Save", "Ctrl+S", [&] { document.save(); });
    add("Save &as…", "Ctrl+Shift+S", [&] { document.save_as(); });
    menu_->addSeparator();
    add("Export &picture…", "Ctrl+P", [&] { files.export_picture(/*is_animated=*/false); });
    add("Export an&imation…", "Ctrl+Shift+P", [&] { files.export_picture(/*is_animated=*/true); });
    menu_->addSeparator();
    add("&Quit", "Ctrl+Q; Ctrl+W", [&window = window_] { window.close(); });
  }

  void add_edit_menu() {
    menu_ = window_.menuBar()->addMenu("&Edit");
    WindowState& state = state_;
    FileActions& files = window_.files;
    Document& document = files.document;
    // The frame may be older than the last edit. Undo and Redo then stay enabled, so no key is
    // lost.
    const auto may = [&](bool Frame::* can) {
      return [&, can] { return state.frame().*can || !state.scene.is_current(); };
    };
    const Condition has_selection = [&] { return state.editor.selection().has_value(); };
    enable_if(may(&Frame::can_undo), add("&Undo", "Ctrl+Z", [&] {
                state.editor.deselect();
                state.player.undo();
              }));
    enable_if(may(&Frame::can_redo), add("&Redo", "Ctrl+Shift+Z; Ctrl+Y", [&] {
                state.editor.deselect();
                state.player.redo();
              }));
    menu_->addSeparator();
    enable_if(has_selection, add("Cu&t", "Ctrl+X", [&] { files.copy(true); }));
    add("&Copy", "Ctrl+C", [&] { files.copy(false); });
    add("&Paste", "Ctrl+V",
        [&] { document.paste_as_clip(QGuiApplication::clipboard()->text().toStdString()); });
    enable_if(has_selection,
              add("&Delete", "Del; Backspace", [&] { state.editor.erase_selection(); }));
    add("Select &all", "Ctrl+A", [&] { state.editor.select_all(); });
    add("Clear &everything", "Ctrl+Del",
        [&] { document.confirm_discard([&] { document.clear(); }); });
    menu_->addSeparator();
    const auto turn = [&](Turn way) { return [&, way] { state.editor.turn(way); }; };
    add("Rotate clock&wise", "R", turn(Turn::clockwise));
    add("Rotate a&nticlockwise", "Shift+R", turn(Turn::anticlockwise));
    add("Flip &left to right", "X", turn(Turn::left_to_right));
    add("Flip top to &bottom", "Y", turn(Turn::top_to_bottom));
    menu_->addSeparator();
    add("C&hange the rule", "Ctrl+L", [&panel = *window_.panel] { panel.edit_rule(); });
    add("&Size and edges…", "Ctrl+E", [&] { ask_for_grid(state); });
  }

  void add_run_menu() {
    menu_ = window_.menuBar()->addMenu("&Run");
    WindowState& state = state_;
    Player& player = state.player;
    SidePanel& panel = *window_.panel;
    QAction* play = add("&Play or pause", "Space", [&] { state.scene.play_or_pause(); });
    QAction* step = add("&Step", ".", [&] { player.step(1); });
    QAction* back = add("Step &back", ",", [&] { player.step(-1); });
    QAction* reset = add("&Reset to the start", "Home", [&] { player.reset(); });
    add("Go to the &furthest so far", "End", [&] { player.go_to(state.frame().last); });
    add("&Go to generation…", "Ctrl+G", [&] { ask_for_generation(state); });
    menu_->addSeparator();
    add("F&aster", "]", [&] { panel.change_speed(1); });
    add("S&lower", "[", [&] { panel.change_speed(-1); });
    menu_->addSeparator();
    QAction* fill = add("&New random fill", "Ctrl+R", [&document = window_.files.document] {
      document.confirm_discard([&] { document.refill(); });
    });

    show_as(reset, IconKind::reset, "Reset");
    show_as(back, IconKind::back, "Back");
    show_as(play, IconKind::play, "Play");
    show_as(step, IconKind::step, "Step");
    show_as(fill, IconKind::random, "Random");
    tools_->addSeparator();
    state.on_change([&state, play] {
      const bool is_moving = state.frame().is_moving();
      const QString word = is_moving ? "Pause" : "Play";
      if (play->iconText() == word) return;
      play->setIconText(word);
      play->setIcon(icon_of(is_moving ? IconKind::pause : IconKind::play));
    });
  }

  void add_tool_menu() {
    menu_ = window_.menuBar()->addMenu("&Tools");
    WindowState& state = state_;
    auto* group = new QActionGroup(menu_);
    const auto add_tool = [&](Tool tool, IconKind kind, const QString& name, const char* key) {
      QAction* action = group->addAction(add('&' + name, key, [&state, tool] {
        state.tool = tool;
        state.editor.drop_clip();
      }));
      check_if([&state, tool] { return state.tool == tool; }, show_as(action, kind, name));
    };
    add_tool(Tool::draw, IconKind::draw, "Draw", "D");
    add_tool(Tool::erase, IconKind::erase, "Erase", "E");
    add_tool(Tool::select, IconKind::select, "Select", "S");
    add_tool(Tool::move, IconKind::move, "Move", "M");
    tools_->addSeparator();
    const Condition has_states = [&] { return state.world().rule.states() > 2; };
    enable_if(has_states, add("Draw the &next state", "N", [&] { state.editor.cycle_pen(1); }));
    enable_if(has_states,
              add("Draw the state &before", "Shift+N", [&] { state.editor.cycle_pen(-1); }));
    menu_->addSeparator();
    add("&Identify", "I", [&] {
      std::future<World> world = state.player.snapshot();
      Identity identity;
      run_with_progress(state.window, "Identifying", [&](const Watch& watch) {
        identity = identify(world.get(), default_search_limit, state.player.options(), watch);
      });
      show_lines(state.window, "What it is", describe(identity));
    });
    add("Stamp a &pattern", "Ctrl+F", [&panel = *window_.panel] { panel.search_patterns(); });
    add("&Flip or put down at the cursor", "Return; Enter", [&] { state.editor.enter(); });
    add("&Cancel", "Esc", [&] {
      if (state.window.hasFocus()) state.editor.cancel();
      state.window.setFocus();
    })->setShortcutContext(Qt::WindowShortcut);
  }

  void add_view_menu() {
    menu_ = window_.menuBar()->addMenu("&View");
    WindowState& state = state_;
    Scene& scene = state.scene;
    const auto zoom = [&](int steps) { return [&, steps] { scene.zoom(steps, scene.centre()); }; };
    show_as(add("Zoom &in", "+; =; Ctrl+=; Ctrl++", zoom(1)), IconKind::zoom_in, "In");
    show_as(add("Zoom &out", "-; Ctrl+-", zoom(-1)), IconKind::zoom_out, "Out");
    show_as(add("&Fit the pattern", "F", [&] { scene.fit_pattern(); }), IconKind::fit, "Fit");
    enable_if([&] { return state.world().grid.is_finite(); },
              add("Fit the &grid", "G; Ctrl+0", [&] { scene.fit_grid(); }));
    QAction* follow =
        add("Follo&w the pattern", "Shift+F", [&] { scene.follow(!scene.is_following()); });
    check_if([&] { return scene.is_following(); }, show_as(follow, IconKind::follow, "Follow"));
    menu_->addSeparator();
    check_if([&] { return state.shows_lines; },
             add("Grid &lines", "L", [&] { state.shows_lines = !state.shows_lines; }));
    const Condition is_dark = [&] { return state.colours.dead == dark_colours.dead; };
    check_if(is_dark, add("&Dark theme", "Ctrl+D", [&state, is_dark] {
               state.colours = apply_theme(!is_dark());
               remember_theme(is_dark());
             }));
    const auto add_part = [&](const QString& name, const char* key, QWidget* part) {
      check_if([part] { return !part->isHidden(); },
               add(name, key, [part] { part->setHidden(!part->isHidden()); }));
    };
    add_part("Side &panel", "F9", window_.panel);
    add_part("&Timeline", "F10", window_.timeline);
    add("Full &screen", "F11",
        [&] { state.window.setWindowState(state.window.windowState() ^ Qt::WindowFullScreen); });
  }

  void add_help_menu() {
    menu_ = window_.menuBar()->addMenu("&Help");
    WindowState& state = state_;
    add("&Mouse and keys", "F1", [&] {
      show_lines(
          state.window, "Mouse and keys",
          {"Left button: the chosen tool. With Shift: select.", "Right button: erase.",
           "Middle button, or the arrow keys: move the view.", "Wheel: zoom about the pointer.", "",
           "Enter shows a cursor, and then flips the cell under it.",
           "Arrows move the cursor. With Shift they select.",
           "Esc drops a stamp, a selection or the cursor.", "",
           "Tab goes round the controls, and Esc returns to the cells.",
           "The menus show all the other keys."});
    });
    add("About this &pattern", "Ctrl+I", [&] {
      std::vector<std::string> lines = state.world().comments;
      if (!state.world().name.empty()) lines.insert(lines.begin(), state.world().name);
      if (lines.empty()) lines.emplace_back("It has no name and no comments.");
      show_lines(state.window, "About this pattern", lines);
    });
  }

  /// Adds a command to the current menu. A shortcut without Ctrl, other than a function key, works
  /// only while the cells have the focus, so that it can still be typed into a field.
  QAction* add(const QString& text, const char* keys, std::function<void()> command) {
    const QList<QKeySequence> shortcuts = QKeySequence::listFromString(keys);
    QAction* action = menu_->addAction(text);
    action->setShortcuts(shortcuts);
    action->setIconVisibleInMenu(false);
    const QKeyCombination first = shortcuts.front()[0];
    const bool is_function_key = first.key() >= Qt::Key_F1 && first.key() <= Qt::Key_F12;
    if (!first.keyboardModifiers().testFlag(Qt::ControlModifier) && !is_function_key) {
      action->setShortcutContext(Qt::WidgetShortcut);
      window_.cell_view->addAction(action);
    }
    QObject::connect(action, &QAction::triggered, state_.slot(std::move(command)));
    return action;
  }

  /// Puts an action on the tool bar too, with an icon and a short label.
  QAction* show_as(QAction* action, IconKind kind, const QString& word) {
    action->setIcon(icon_of(kind));
    action->setIconText(word);
    action->setToolTip(QString("%1 (%2)").arg(
        action->text().remove('&'), action->shortcut().toString(QKeySequence::NativeText)));
    tools_->addAction(action);
    // Every button is at least as wide as "Pause", so that none moves when that label appears.
    QWidget* button = tools_->widgetForAction(action);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance("Pause") + 18);
    return action;
  }

  void enable_if(Condition condition, QAction* action) {
    state_.on_change(
        [condition = std::move(condition), action] { action->setEnabled(condition()); });
  }

  void check_if(Condition condition, QAction* action) {
    action->setCheckable(true);
    state_.on_change(
        [condition = std::move(condition), action] { action->setChecked(condition()); });
  }

  MainWindow& window_;
  WindowState& state_;
  QToolBar* tools_;
  QMenu* menu_ = nullptr;  // The menu that is being filled.
};

}  // namespace

void add_actions(MainWindow& window) { Actions(window).add_all(); }

}  // namespace life::window
