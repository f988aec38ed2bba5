#include "window/file_actions.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScopeGuard>
#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "playback/saving.h"
#include "window/dialogs.h"
#include "window/qt_text.h"

namespace life::window {
namespace {

struct FileType {
  Format format;
  const char* title;
  const char* extension;

  [[nodiscard]] QString masks() const { return QString("*.%1 *.%1.gz").arg(extension); }
  [[nodiscard]] QString filter() const { return QString("%1 (%2)").arg(title, masks()); }
};

constexpr auto file_types = std::to_array<FileType>({
    {Format::rle, "RLE", "rle"},
    {Format::macrocell, "Macrocell, for huge patterns", "mc"},
    {Format::cells, "Plaintext", "cells"},
    {Format::life105, "Life 1.05", "lif"},
    {Format::life106, "Life 1.06", "lif"},
    {Format::pairs, "Row and column pairs", "pairs"},
});

const FileType& type_of(const QString& filter) {
  const auto* found = std::ranges::find(file_types, filter, &FileType::filter);
  return found == file_types.end() ? file_types.front() : *found;
}

QString title_of(const std::filesystem::path& path) {
  return qt(printable(path.filename().string()));
}

}  // namespace

void FileActions::begin(World world, const QString& title, const std::optional<Soup>& soup) {
  const bool is_on_plane = !world.grid.is_finite();
  state_.player.open(std::move(world));
  state_.scene.stretch_grid(false);
  while (state_.editor.cancel()) continue;
  title_ = title;
  destination_.reset();
  if (soup && soup->density > 0) soup_.density = soup->density;
  if (soup && is_on_plane) soup_.box = soup->box;
}

void FileActions::begin(const RandomStartSettings& settings, std::uint64_t seed, bool plays) {
  World world{.rule = settings.rule, .grid = settings.grid};
  const Soup soup{soup_.box, settings.density, seed};
  const bool is_blank = settings.density == 0;
  if (!is_blank) {
    run_with_progress(state_.window, "Filling", [&](const Watch& watch) {
      world = refilled(world, soup, state_.player.options().memory);
      if (watch.stop.stop_requested()) throw Cancelled("the fill was cancelled");
    });
  }
  begin(std::move(world), is_blank ? "Untitled" : "Random start", is_blank ? soup_ : soup);
  state_.scene.stretch_grid(true);
  if (plays && !is_blank) state_.player.play();
}

void FileActions::ask_to_begin() {
  const RandomStartSettings usual{state_.world().grid, state_.world().rule, soup_.density};
  if (!may_discard()) return;
  if (const auto settings = ask_for_random_start(&state_.window, usual, state_.player.options()))
    begin(*settings, draw_seed());
}

void FileActions::fill_at_random() {
  if (!may_discard()) return;
  soup_.seed = draw_seed();
  state_.scene.start_over([soup = soup_, memory = state_.player.options().memory](World empty) {
    return refilled(std::move(empty), soup, memory);
  });
  title_ = "Random start";
  destination_.reset();
}

void FileActions::clear() {
  if (!may_discard()) return;
  state_.player.pause();
  state_.scene.start_over([](World empty) { return empty; });
  title_ = "Untitled";
  destination_.reset();
}

void FileActions::ask_to_open() {
  QStringList masks{"*.txt", "*.life", "*.mcl", "*.csv", "*.gz"};
  for (const FileType& type : file_types) masks << type.masks();
  QFileDialog dialog(&state_.window, "Open", folder_,
                     "Patterns (" + masks.join(' ') + ");;All files (*)");
  dialog.setOption(QFileDialog::HideNameFilterDetails);
  dialog.setFileMode(QFileDialog::ExistingFile);
  if (dialog.exec() == QDialog::Accepted) open(dialog.selectedFiles().front());
}

void FileActions::open(const QString& path) {
  const RunOptions& options = state_.player.options();
  Loaded loaded;
  run_with_progress(state_.window, "Opening", [&](const Watch& watch) {
    loaded = load_world(path_of(path), {.memory = options.memory, .watch = watch});
  });
  check_runnable(loaded.world.rule, loaded.world.grid, options);
  if (!may_discard()) return;
  begin(std::move(loaded.world), title_of(path_of(path)));
  folder_ = QFileInfo(path).absolutePath();
  show_lines(state_.window, "Opened", loaded.notes);
}

void FileActions::save() {
  if (destination_) {
    save_to(*destination_);
  } else {
    save_as();
  }
}

bool FileActions::save_as() {
  // What is saved is what was on show when the user asked.
  state_.player.hold(true);
  const QScopeGuard release([this] { state_.player.hold(false); });
  const std::optional<Destination> destination = ask_for_destination();
  if (destination) save_to(*destination);
  return destination.has_value();
}

std::optional<FileActions::Destination> FileActions::ask_for_destination() const {
  QFileDialog dialog(&state_.window, "Save as", folder_);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  QStringList filters;
  for (const FileType& type : file_types) filters << type.filter();
  dialog.setNameFilters(filters);
  const auto choose = [&](const QString& filter) {
    dialog.setDefaultSuffix(type_of(filter).extension);
  };
  QObject::connect(&dialog, &QFileDialog::filterSelected, choose);
  constexpr int most_cells_for_rle = 100'000'000;
  if (state_.frame().population > most_cells_for_rle) dialog.selectNameFilter(filters[1]);
  choose(dialog.selectedNameFilter());
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;

  // An extension that was typed outranks the list, unless it is the list's own.
  const QString name = dialog.selectedFiles().front();
  const FileType listed = type_of(dialog.selectedNameFilter());
  const bool agrees = QDir::match(listed.masks(), QFileInfo(name).fileName());
  return Destination{path_of(name),
                     agrees ? listed.format : format_for(path_of(name)).value_or(listed.format)};
}

void FileActions::save_to(const Destination& destination) {
  std::future<World> world = state_.player.snapshot();
  std::vector<std::string> notes;
  run_with_progress(state_.window, "Saving", [&](const Watch& watch) {
    refuse_to_erase_marks(destination.path);
    notes = save_world(
        world.get(), destination.path,
        {.format = destination.format, .memory = state_.player.options().memory, .watch = watch});
  });
  state_.player.mark_saved();
  destination_ = destination;
  title_ = title_of(destination.path);
  folder_ = QFile::decodeName(destination.path.parent_path().c_str());
  show_lines(state_.window, "Saved", notes);
}

bool FileActions::may_discard() {
  // The frame on show may be from before the last stroke.
  std::future<bool> is_unsaved = state_.player.has_unsaved_work();
  run_with_progress(state_.window, "Finishing", [&](const Watch&) { is_unsaved.wait(); });
  if (!is_unsaved.get()) return true;
  const Verdict verdict = ask_about_unsaved_work(state_.window);
  if (verdict != Verdict::save) return verdict == Verdict::discard;
  state_.player.return_to_drawing();
  return save_as();
}

void FileActions::copy(bool cuts) {
  // A cut has to take the very cells that were copied.
  state_.player.hold(true);
  const QScopeGuard release([this] { state_.player.hold(false); });
  std::future<World> snapshot = state_.player.snapshot();
  const std::optional<Box> selection = state_.editor.selection();
  std::string text;
  run_with_progress(state_.window, "Copying", [&](const Watch& watch) {
    const World world = snapshot.get();
    text = copy_text(world, selection ? *selection : box_around(world.pattern.bounds()), watch);
  });
  QGuiApplication::clipboard()->setText(qt(text));
  if (cuts) state_.editor.erase_selection();
}

void FileActions::paste(const QString& text) {
  if (text.trimmed().isEmpty()) throw InputError("the clipboard has no text to paste");
  Clip clip;
  run_with_progress(state_.window, "Pasting", [&](const Watch& watch) {
    clip = parse_clip(text.toStdString(), "the pasted text", watch);
  });
  // Text that names no rule reads as B3/S23, which is then no reason to change.
  if (state_.frame().population == 0 && clip.rule != Rule{})
    state_.player.change(edits::set_rule(clip.rule));
  state_.editor.pick_up(std::move(clip), false);
}

}  // namespace life::window
