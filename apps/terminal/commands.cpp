#include "terminal/commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "base/text.h"
#include "common/process.h"
#include "life/files.h"
#include "life/identify.h"
#include "life/notation.h"
#include "playback/saving.h"
#include "rule/marks.h"
#include "terminal/console_player.h"

namespace life::terminal {
namespace {

using Then = std::function<void()>;

void ask(Desk& desk, std::string question, std::function<void(const std::string&)> take) {
  desk.prompt = {std::move(question), std::move(take)};
}

/// Any other key cancels.
void ask_yes_or_no(Desk& desk, const std::string& question, Then yes, Then no) {
  const auto take = [yes = std::move(yes), no = std::move(no)](const std::string& answer) {
    if (lower_case(answer) == "y") yes();
    if (lower_case(answer) == "n") no();
  };
  desk.prompt = {.question = question + " (y/n, or Esc) ", .take = take, .is_one_key = true};
}

void save_to(Desk& desk, const std::filesystem::path& path, const World& world) {
  std::vector<std::string> notes;
  desk.wait_for("Saving", [&](const Watch& watch) {
    refuse_to_erase_marks(path);
    notes = save_world(world, path, {.memory = desk.player.options().memory, .watch = watch});
  });
  desk.player.mark_saved();
  desk.message =
      fmt::format("Saved generation {} as {}", in_brief(world.generation), path.string());
  for (const std::string& note : notes) desk.message += "; " + note;
}

/// What is saved is what was on show when the user asked.
void ask_to_save(Desk& desk, const Then& then) {
  desk.player.pause();
  ask(desk, "Save as: ", [&desk, then](const std::string& name) {
    std::filesystem::path path =
        name.starts_with("~/") ? platform::environment("HOME") + name.substr(1) : name;
    const bool is_file = !is_special_file(path);
    if (is_file && !path.has_extension()) path += ".rle";
    if (is_file && !format_for(path))
      throw InputError("end the name with .rle, .mc, .cells, .lif or .pairs");
    const Then save = [&desk, path, then] {
      save_to(desk, path, desk.player.snapshot().get());
      then();
    };
    if (is_file && std::filesystem::exists(path)) {
      ask_yes_or_no(desk, fmt::format("Replace {}?", path.string()), save,
                    [&desk, then] { ask_to_save(desk, then); });
    } else {
      save();
    }
  });
}

/// Drawn work is never dropped unasked.
void after_keeping_work(Desk& desk, const Then& then) {
  if (desk.scene.is_current() ? desk.frame().has_unsaved_work
                              : desk.player.has_unsaved_work().get()) {
    const Then save = [&desk, then] {
      desk.player.return_to_drawing();
      ask_to_save(desk, then);
    };
    ask_yes_or_no(desk, "Save what you have drawn first?", save, then);
  } else {
    then();
  }
}

void refill(Desk& desk) {
  desk.soup.seed = draw_seed();
  desk.message = fmt::format("A new soup, from --seed {}", desk.soup.seed);
  const std::optional<Grid> grid =
      desk.grid_fits_screen
          ? std::optional(GridChange{.size = cells_on_screen()}.applied_to(desk.world().grid))
          : std::nullopt;
  desk.scene.start_over(
      [grid, soup = desk.soup, memory = desk.player.options().memory](World empty) {
        empty.grid = grid.value_or(empty.grid);
        return refilled(std::move(empty), soup, memory);
      });
}

void clear(Desk& desk) {
  desk.player.pause();
  desk.scene.start_over([](World empty) { return empty; });
}

void ask_for_rule(Desk& desk) {
  ask(desk, "Rule, such as B36/S23 or HighLife: ", [&desk](const std::string& text) {
    auto [rule, grid] = parse_rule(text);
    rule = unmarked(rule);
    check_runnable(rule, grid.value_or(desk.world().grid), desk.player.options());
    desk.player.change(edits::set_rule(rule, grid));
    if (!grid) return;
    desk.grid_fits_screen = false;
    desk.message = "Any cells that do not fit the new grid are cut off; u undoes that";
  });
}

void ask_for_generation(Desk& desk) {
  ask(desk, "Go to generation, such as 1000 or 2^40: ", [&desk](const std::string& text) {
    desk.player.go_to(parse_count(text));
  });
}

void change_speed(Desk& desk, int notches) {
  const auto notch = std::ranges::find(speeds, desk.speed) - speeds.begin() + notches;
  desk.speed =
      speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(notch, 0, speeds.size() - 1))];
  desk.player.set_speed(desk.speed);
  if (!desk.frame().is_playing) desk.message = "Speed: " + describe(desk.speed);
}

/// To where a cell is a pair of characters, if it is smaller than half of one.
bool zoom_in_to_aim(Desk& desk, Pixel about) {
  const Viewport& view = desk.scene.viewport();
  if (view.level() == 0 && view.down.pitch >= glyph_size.x) return false;
  desk.scene.zoom(static_cast<int>(std::min<std::size_t>(view.level() + 2, 4)), about);
  return true;
}

void enter(Desk& desk) {
  while (zoom_in_to_aim(desk, desk.scene.centre())) desk.editor.cancel();
  desk.editor.enter();
}

void cancel(Desk& desk) {
  if (desk.frame().destination) {
    desk.scene.play_or_pause();
  } else {
    desk.editor.cancel();
  }
}

void identify_pattern(Desk& desk) {
  desk.player.pause();
  desk.wait_for("Identifying", [&](const Watch& watch) {
    desk.panel = describe(
        identify(desk.player.snapshot().get(), default_search_limit, desk.player.options(), watch));
  });
}

void show_keys(Desk& desk);

struct Binding {
  std::u32string keys;
  void (*action)(Desk&);
  std::string_view name{};  // with none, the row before speaks for it
  std::string_view help{};
};

const std::vector<Binding>& bindings() {
  static const std::vector<Binding> all{
      {U" p", [](Desk& d) { d.scene.play_or_pause(); }, "Space", "play or pause"},
      {U".", [](Desk& d) { d.player.step(1); }, ". ,", "step; step back"},
      {U",", [](Desk& d) { d.player.step(-1); }},
      {U"]", [](Desk& d) { change_speed(d, 1); }, "] [", "faster; slower"},
      {U"[", [](Desk& d) { change_speed(d, -1); }},
      {{key::home, '0'},
       [](Desk& d) { d.player.reset(); },
       "Home End",
       "to the start; to the furthest so far"},
      {{key::end}, [](Desk& d) { d.player.go_to(d.frame().last); }},
      {U"t", ask_for_generation, "t", "to any generation"},
      {{key::left, 'h'},
       [](Desk& d) { d.editor.move({-1, 0}, false); },
       "Arrows",
       "pan, or move the cursor (also h j k l)"},
      {{key::right, 'l'}, [](Desk& d) { d.editor.move({1, 0}, false); }},
      {{key::up, 'k'}, [](Desk& d) { d.editor.move({0, -1}, false); }},
      {{key::down, 'j'}, [](Desk& d) { d.editor.move({0, 1}, false); }},
      {U"+=", [](Desk& d) { d.scene.zoom(1, d.scene.centre()); }, "+ -",
       "zoom in; out (also the wheel)"},
      {U"-_", [](Desk& d) { d.scene.zoom(-1, d.scene.centre()); }},
      {U"f", [](Desk& d) { d.scene.fit_pattern(); }, "f g F",
       "fit the pattern; fit the grid; follow"},
      {U"g", [](Desk& d) { d.scene.fit_grid(); }},
      {U"F", [](Desk& d) { d.scene.follow(!d.scene.is_following()); }},
      {{key::enter}, enter, "Enter", "show the cursor, then toggle its cell"},
      {{key::escape}, cancel, "Esc", "hide the cursor"},
      {U"", nullptr, "Click", "toggle a cell (right button: the lower half block)"},
      {U"u", [](Desk& d) { d.player.undo(); }, "u U", "undo; redo"},
      {U"U", [](Desk& d) { d.player.redo(); }},
      {U"r", ask_for_rule, "r", "change the rule"},
      {U"n", [](Desk& d) { after_keeping_work(d, [&d] { refill(d); }); }, "n c",
       "new random fill; clear"},
      {U"c", [](Desk& d) { after_keeping_work(d, [&d] { clear(d); }); }},
      {U"i", identify_pattern, "i", "say what it is, or becomes"},
      {U"s", [](Desk& d) { ask_to_save(d, [] {}); }, "s", "save"},
      {U"q", [](Desk& d) { after_keeping_work(d, [&d] { d.is_over = true; }); }, "q", "quit"},
      {U"?", show_keys},
      {{key::control('l')}, [](Desk& d) { d.screen.repaint(); }},
  };
  return all;
}

void show_keys(Desk& desk) {
  for (const Binding& binding : bindings()) {
    if (!binding.name.empty())
      desk.panel.push_back(fmt::format("{:<10}{}", binding.name, binding.help));
  }
}

void answer_prompt(Desk& desk, Prompt prompt, Key pressed) {
  std::string& answer = prompt.answer;
  if (pressed == key::escape) return;
  if (pressed == key::control('u')) answer.clear();
  if (pressed == key::backspace) {
    std::size_t last = 0;
    for (std::string_view rest = answer; !rest.empty(); rest.remove_prefix(last))
      last = first_character(rest).bytes;
    answer.resize(answer.size() - last);
  } else if (pressed >= ' ' && pressed < key::left) {
    append_utf8(answer, pressed);
  }
  if (pressed != key::enter && !prompt.is_one_key) {
    desk.prompt = std::move(prompt);
  } else if (!trimmed(answer).empty()) {
    prompt.take(std::string(trimmed(answer)));
  }
}

}  // namespace

void obey(Desk& desk, Key key) {
  desk.editor.release();  // not every terminal reports that a button went up
  desk.message.clear();
  if (std::optional<Prompt> prompt = std::exchange(desk.prompt, std::nullopt)) {
    answer_prompt(desk, *std::move(prompt), key);
    return;
  }
  const bool had_panel = !std::exchange(desk.panel, {}).empty();
  if (had_panel && (key == '?' || key == 'q' || key == key::escape || key == key::enter)) return;
  for (const Binding& binding : bindings()) {
    if (binding.keys.find(key) != std::u32string::npos) binding.action(desk);
  }
}

void obey(Desk& desk, const Paste& paste) {
  if (desk.prompt) {
    if (!desk.prompt->is_one_key) desk.prompt->answer += printable(trimmed(paste.text));
    return;
  }
  desk.panel.clear();
  Loaded loaded;
  desk.wait_for("Reading", [&](const Watch& watch) {
    loaded = parse_world(paste.text, "the pasted text",
                         {.memory = desk.player.options().memory, .watch = watch});
  });
  check_runnable(loaded.world.rule, loaded.world.grid, desk.player.options());
  after_keeping_work(desk, [&desk, loaded] {
    desk.player.pause();
    desk.player.open(loaded.world);
    desk.grid_fits_screen = false;
    desk.message = "Pasted; Space plays it";
    for (const std::string& note : loaded.notes) desk.message += "; " + note;
  });
}

void obey(Desk& desk, const Mouse& mouse) {
  using enum Mouse::Action;
  if (mouse.action == release) desk.editor.release();
  if (desk.prompt || mouse.at.row >= desk.screen.rows() - 1) return;
  const bool is_press = mouse.action == press_left || mouse.action == press_right;
  if (is_press) desk.aims_low = mouse.action == press_right;
  const Pixel at{mouse.at.column * glyph_size.x,
                 (mouse.at.row * glyph_size.y) + (desk.aims_low ? glyph_size.y / 2 : 0)};

  if (mouse.action == drag) desk.editor.point(at);
  if (mouse.action == wheel_up || mouse.action == wheel_down)
    desk.scene.zoom(mouse.action == wheel_up ? 1 : -1, at);
  if (!is_press) return;
  desk.message.clear();
  if (std::exchange(desk.panel, {}).empty() && !zoom_in_to_aim(desk, at))
    desk.editor.press(at, Tool::draw);
}

}  // namespace life::terminal
