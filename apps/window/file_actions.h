#pragma once

#include <QString>
#include <filesystem>
#include <optional>

#include "life/files.h"
#include "window/value_prompts.h"
#include "window/window_state.h"
#include "world/soup_world.h"

namespace life::window {

/// Patterns coming into the window and going out of it. Drawn work is never dropped unasked.
class FileActions {
 public:
  explicit FileActions(WindowState& state) : state_(state) {}

  /// Shows a world, paused. Later random fills are like `soup`.
  void begin(World world, const QString& title, const std::optional<Soup>& soup = {});
  /// Shows a random start, as the classic assignment has it.
  void begin(const RandomStartSettings& settings, std::uint64_t seed, bool plays = true);

  void ask_to_begin();
  void fill_at_random();
  void clear();
  void ask_to_open();
  void open(const QString& path);
  /// A file that was opened is not overwritten unless it is chosen.
  void save();
  /// Says whether it was saved.
  bool save_as();
  /// Says whether the present run may go.
  bool may_discard();

  /// The selection, or else the whole pattern.
  void copy(bool cuts);
  void paste(const QString& text);

  [[nodiscard]] const QString& title() const { return title_; }

 private:
  struct Destination {
    std::filesystem::path path;
    Format format = Format::rle;
  };

  [[nodiscard]] std::optional<Destination> ask_for_destination() const;
  void save_to(const Destination& destination);

  WindowState& state_;
  QString title_;
  QString folder_;
  std::optional<Destination> destination_;
  Soup soup_{.box = {-50, -50, 100, 100}};  // a finite grid is filled whole
};

}  // namespace life::window
