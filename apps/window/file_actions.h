// The window's commands for files, new starts and the clipboard.
#pragma once

#include <QString>

#include "playback/document.h"
#include "window/value_prompts.h"
#include "window/window_state.h"

namespace life::window {

/// The window's Document, with the Qt dialogs that it needs and the commands that begin with one.
class FileActions {
 public:
  explicit FileActions(WindowState& state);

  /// Opens a random start that is stretched over the view, as in the classic assignment. With a
  /// density of 0 it is blank, and stays paused whatever `plays` says.
  void open_random(const RandomStartSettings& settings, std::uint64_t seed, bool plays = true);
  /// Asks for the settings of a random start, and opens it.
  void ask_for_new();
  /// Asks for a file, and opens it.
  void ask_to_open();
  /// Opens a file, after asking about any unsaved drawing. A .rule file only sets the rule.
  void open(const QString& path);
  /// Asks for the options and a file, and writes an animated GIF, or else a PNG or an SVG. It is
  /// defined in picture_export.cpp.
  void export_picture(bool is_animated);
  /// Copies the selection, or else the whole pattern, as RLE. If `cuts`, erases the selection too.
  void copy(bool cuts);

  Document document;

 private:
  void ask_for_file(const std::function<void(const SaveTarget&)>& save);

  WindowState& state_;
  QString folder_;  // The folder in which file dialogs open.
};

}  // namespace life::window
