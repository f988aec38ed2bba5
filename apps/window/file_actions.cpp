#include "window/file_actions.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScopeGuard>
#include <algorithm>
#include <utility>

#include "format/formats.h"
#include "format/rule_file/search.h"
#include "window/dialogs.h"
#include "window/qt_text.h"

namespace life::window {
namespace {

/// Returns the wildcards for a format's files, such as "*.rle *.rle.gz".
QString masks_of(const FormatInfo& format) {
  QStringList masks;
  for (const std::string_view end : format.extensions) masks << QString("*%1 *%1.gz").arg(qt(end));
  return masks.join(' ');
}

QString filter_of(const FormatInfo& format) {
  return QString("%1 (%2)").arg(qt(format.title), masks_of(format));
}

const FormatInfo& format_of(const QString& filter) {
  const auto writable = formats(FormatUse::write);
  const auto found = std::ranges::find(writable, filter, filter_of);
  return found == writable.end() ? writable.front() : *found;
}

}  // namespace

FileActions::FileActions(WindowState& state)
    : document(state.player, state.scene, state.editor,
               {std::bind_front(run_with_progress, std::ref(state.window)),
                std::bind_front(ask_about_unsaved_work, std::ref(state.window)),
                std::bind_front(&FileActions::ask_for_file, this),
                [&state](const Count&, const auto&, const auto& notes) {
                  show_lines(state.window, "Saved", notes);
                }},
               {-50, -50, 100, 100}),
      state_(state) {}

void FileActions::open_random(const RandomStartSettings& settings, std::uint64_t seed, bool plays) {
  World world{.rule = settings.rule, .grid = settings.grid};
  const Soup soup{document.soup().box, settings.density, seed};
  const bool is_blank = settings.density == 0;
  if (!is_blank) {
    run_with_progress(state_.window, "Filling", [&](const Watch& watch) {
      world = refilled(world, soup, state_.player.options().memory);
      if (watch.stop.stop_requested()) throw Cancelled("the fill was cancelled");
    });
  }
  document.open(std::move(world), is_blank ? "Untitled" : "Random start", soup);
  state_.scene.stretch_grid(true);
  if (plays && !is_blank) state_.player.play();
}

void FileActions::ask_for_new() {
  const RandomStartSettings last{state_.world().grid, state_.world().rule, document.soup().density};
  document.confirm_discard([this, last] {
    if (const auto settings =
            ask_for_random_start(&state_.window, last, state_.player.options(), document.rule_path))
      open_random(*settings, draw_seed());
  });
}

void FileActions::ask_to_open() {
  QString masks = "*.gz *.zip *.rule";
  for (const FormatInfo& format : formats(FormatUse::read)) masks += ' ' + masks_of(format);
  QFileDialog dialog(&state_.window, "Open", folder_, "Patterns (" + masks + ");;All files (*)");
  dialog.setOption(QFileDialog::HideNameFilterDetails);
  dialog.setFileMode(QFileDialog::ExistingFile);
  if (dialog.exec() == QDialog::Accepted) open(dialog.selectedFiles().front());
}

void FileActions::open(const QString& path) {
  const auto load = [this, path](const std::filesystem::path& file) {
    document.load(std::bind_front(load_world, file), title_of(file),
                  [this, path](const auto& notes) {
                    folder_ = QFileInfo(path).absolutePath();
                    show_lines(state_.window, "Opened", notes);
                  });
  };
  const std::filesystem::path file = path_of(path);
  if (is_rule_path(file.string())) {
    document.set_rule(file.string());
    return;
  }
  try {
    load(file);
  } catch (const SeveralPatternsError& error) {
    if (const auto member = ask_for_member(state_.window, error.members())) load(file / *member);
  }
}

void FileActions::ask_for_file(const std::function<void(const SaveTarget&)>& save) {
  state_.player.hold(true);
  const QScopeGuard release([this] { state_.player.hold(false); });
  QFileDialog dialog(&state_.window, "Save as", folder_);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  QStringList filters;
  for (const FormatInfo& format : formats(FormatUse::write)) filters << filter_of(format);
  dialog.setNameFilters(filters);
  const auto set_suffix = [&](const QString& filter) {
    dialog.setDefaultSuffix(qt(format_of(filter).extensions.front().substr(1)));
  };
  QObject::connect(&dialog, &QFileDialog::filterSelected, set_suffix);
  constexpr int max_cells_for_rle = 100'000'000;
  if (state_.frame().population > max_cells_for_rle)
    dialog.selectNameFilter(filter_of(format_info(Format::macrocell)));
  set_suffix(dialog.selectedNameFilter());
  if (dialog.exec() != QDialog::Accepted) return;

  // A typed extension decides the format, unless it also belongs to the format chosen in the list.
  const QString name = dialog.selectedFiles().front();
  const FormatInfo& listed = format_of(dialog.selectedNameFilter());
  const bool agrees = QDir::match(masks_of(listed), QFileInfo(name).fileName());
  folder_ = QFileInfo(name).absolutePath();
  save({path_of(name), agrees ? listed.format : format_for(path_of(name)).value_or(listed.format)});
}

void FileActions::copy(bool cuts) {
  // The run is held, so that a cut erases the very cells that were copied.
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

}  // namespace life::window
