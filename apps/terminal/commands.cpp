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

using Continuation = std::function<void()>;

void ask(TerminalState& state, std::string question, std::function<void(const std::string&)> take) {
  state.prompt = {std::move(question), std::move(take)};
}

/// Any other key cancels.
void ask_yes_or_no(TerminalState& state, const std::string& question, Continuation yes,
                   Continuation no) {
  const auto take = [yes = std::move(yes), no = std::move(no)](const std::string& answer) {
    if (lower_case(answer) == "y") yes();
    if (lower_case(answer) == "n") no();
  };
  state.prompt = {.question = question + " (y/n, or Esc) ", .take = take, .is_one_key = true};
}

void save_to(TerminalState& state, const std::filesystem::path& path, const World& world) {
  std::vector<std::string> notes;
  state.wait_for("Saving", [&](const Watch& watch) {
    refuse_to_erase_marks(path);
    notes = save_world(world, path, {.memory = state.player.options().memory, .watch = watch});
  });
  state.player.mark_saved();
  state.message =
      fmt::format("Saved generation {} as {}", in_brief(world.generation), path.string());
  for (const std::string& note : notes) state.message += "; " + note;
}

/// What is saved is what was on show when the user asked.
void ask_to_save(TerminalState& state, const Continuation& then) {
  state.player.pause();
  ask(state, "Save as: ", [&state, then](const std::string& name) {
    std::filesystem::path path =
        name.starts_with("~/") ? platform::environment("HOME") + name.substr(1) : name;
    const bool is_file = !is_special_file(path);
    if (is_file && !path.has_extension()) path += ".rle";
    if (is_file && !format_for(path))
      throw InputError("end the name with .rle, .mc, .cells, .lif or .pairs");
    const Continuation save = [&state, path, then] {
      save_to(state, path, state.player.snapshot().get());
      then();
    };
    if (is_file && std::filesystem::exists(path)) {
      ask_yes_or_no(state, fmt::format("Replace {}?", path.string()), save,
                    [&state, then] { ask_to_save(state, then); });
    } else {
      save();
    }
  });
}

/// Drawn work is never dropped unasked.
void after_keeping_work(TerminalState& state, const Continuation& then) {
  if (state.scene.is_current() ? state.frame().has_unsaved_work
                               : state.player.has_unsaved_work().get()) {
    const Continuation save = [&state, then] {
      state.player.return_to_drawing();
      ask_to_save(state, then);
    };
    ask_yes_or_no(state, "Save what you have drawn first?", save, then);
  } else {
    then();
  }
}

void refill(TerminalState& state) {
  state.soup.seed = draw_seed();
  state.message = fmt::format("A new soup, from --seed {}", state.soup.seed);
  const std::optional<Grid> grid =
      state.grid_fits_screen
          ? std::optional(GridChange{.size = cells_on_screen()}.applied_to(state.world().grid))
          : std::nullopt;
  state.scene.start_over(
      [grid, soup = state.soup, memory = state.player.options().memory](World empty) {
        empty.grid = grid.value_or(empty.grid);
        return refilled(std::move(empty), soup, memory);
      });
}

void clear(TerminalState& state) {
  state.player.pause();
  state.scene.start_over([](World empty) { return empty; });
}

void ask_for_rule(TerminalState& state) {
  ask(state, "Rule, such as B36/S23 or HighLife: ", [&state](const std::string& text) {
    auto [rule, grid] = parse_rule(text);
    rule = unmarked(rule);
    check_runnable(rule, grid.value_or(state.world().grid), state.player.options());
    state.player.change(edits::set_rule(rule, grid));
    if (!grid) return;
    state.grid_fits_screen = false;
    state.message = "Any cells that do not fit the new grid are cut off; u undoes that";
  });
}

void ask_for_generation(TerminalState& state) {
  ask(state, "Go to generation, such as 1000 or 2^40: ", [&state](const std::string& text) {
    state.player.go_to(parse_count(text));
  });
}

void change_speed(TerminalState& state, int notches) {
  const auto notch = std::ranges::find(speeds, state.speed) - speeds.begin() + notches;
  state.speed =
      speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(notch, 0, speeds.size() - 1))];
  state.player.set_speed(state.speed);
  if (!state.frame().is_playing) state.message = "Speed: " + describe(state.speed);
}

/// To where a cell is a pair of characters, if it is smaller than half of one.
bool zoom_in_to_aim(TerminalState& state, Pixel about) {
  const Viewport& view = state.scene.viewport();
  if (view.level() == 0 && view.down.pitch >= glyph_size.x) return false;
  state.scene.zoom(static_cast<int>(std::min<std::size_t>(view.level() + 2, 4)), about);
  return true;
}

void enter(TerminalState& state) {
  while (zoom_in_to_aim(state, state.scene.centre())) state.editor.cancel();
  state.editor.enter();
}

void cancel(TerminalState& state) {
  if (state.frame().destination) {
    state.scene.play_or_pause();
  } else {
    state.editor.cancel();
  }
}

void identify_pattern(TerminalState& state) {
  state.player.pause();
  state.wait_for("Identifying", [&](const Watch& watch) {
    state.panel = describe(identify(state.player.snapshot().get(), default_search_limit,
                                    state.player.options(), watch));
  });
}

void show_keys(TerminalState& state);

struct Binding {
  std::u32string keys;
  void (*action)(TerminalState&);
  std::string_view name{};  // with none, the row before speaks for it
  std::string_view help{};
};

const std::vector<Binding>& bindings() {
  static const std::vector<Binding> all{
      {U" p", [](TerminalState& d) { d.scene.play_or_pause(); }, "Space", "play or pause"},
      {U".", [](TerminalState& d) { d.player.step(1); }, ". ,", "step; step back"},
      {U",", [](TerminalState& d) { d.player.step(-1); }},
      {U"]", [](TerminalState& d) { change_speed(d, 1); }, "] [", "faster; slower"},
      {U"[", [](TerminalState& d) { change_speed(d, -1); }},
      {{key::home, '0'},
       [](TerminalState& d) { d.player.reset(); },
       "Home End",
       "to the start; to the furthest so far"},
      {{key::end}, [](TerminalState& d) { d.player.go_to(d.frame().last); }},
      {U"t", ask_for_generation, "t", "to any generation"},
      {{key::left, 'h'},
       [](TerminalState& d) { d.editor.move({-1, 0}, false); },
       "Arrows",
       "pan, or move the cursor (also h j k l)"},
      {{key::right, 'l'}, [](TerminalState& d) { d.editor.move({1, 0}, false); }},
      {{key::up, 'k'}, [](TerminalState& d) { d.editor.move({0, -1}, false); }},
      {{key::down, 'j'}, [](TerminalState& d) { d.editor.move({0, 1}, false); }},
      {U"+=", [](TerminalState& d) { d.scene.zoom(1, d.scene.centre()); }, "+ -",
       "zoom in; out (also the wheel)"},
      {U"-_", [](TerminalState& d) { d.scene.zoom(-1, d.scene.centre()); }},
      {U"f", [](TerminalState& d) { d.scene.fit_pattern(); }, "f g F",
       "fit the pattern; fit the grid; follow"},
      {U"g", [](TerminalState& d) { d.scene.fit_grid(); }},
      {U"F", [](TerminalState& d) { d.scene.follow(!d.scene.is_following()); }},
      {{key::enter}, enter, "Enter", "show the cursor, then toggle its cell"},
      {{key::escape}, cancel, "Esc", "hide the cursor"},
      {U"", nullptr, "Click", "toggle a cell (right button: the lower half block)"},
      {U"u", [](TerminalState& d) { d.player.undo(); }, "u U", "undo; redo"},
      {U"U", [](TerminalState& d) { d.player.redo(); }},
      {U"r", ask_for_rule, "r", "change the rule"},
      {U"n", [](TerminalState& d) { after_keeping_work(d, [&d] { refill(d); }); }, "n c",
       "new random fill; clear"},
      {U"c", [](TerminalState& d) { after_keeping_work(d, [&d] { clear(d); }); }},
      {U"i", identify_pattern, "i", "say what it is, or becomes"},
      {U"s", [](TerminalState& d) { ask_to_save(d, [] {}); }, "s", "save"},
      {U"q", [](TerminalState& d) { after_keeping_work(d, [&d] { d.has_quit = true; }); }, "q",
       "quit"},
      {U"?", show_keys},
      {{key::control('l')}, [](TerminalState& d) { d.screen.repaint(); }},
  };
  return all;
}

void show_keys(TerminalState& state) {
  for (const Binding& binding : bindings()) {
    if (!binding.name.empty())
      state.panel.push_back(fmt::format("{:<10}{}", binding.name, binding.help));
  }
}

void answer_prompt(TerminalState& state, Prompt prompt, Key pressed) {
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
    state.prompt = std::move(prompt);
  } else if (!trimmed(answer).empty()) {
    prompt.take(std::string(trimmed(answer)));
  }
}

}  // namespace

void handle_input(TerminalState& state, Key key) {
  state.editor.release();  // not every terminal reports that a button went up
  state.message.clear();
  if (std::optional<Prompt> prompt = std::exchange(state.prompt, std::nullopt)) {
    answer_prompt(state, *std::move(prompt), key);
    return;
  }
  const bool had_panel = !std::exchange(state.panel, {}).empty();
  if (had_panel && (key == '?' || key == 'q' || key == key::escape || key == key::enter)) return;
  for (const Binding& binding : bindings()) {
    if (binding.keys.find(key) != std::u32string::npos) binding.action(state);
  }
}

void handle_input(TerminalState& state, const Paste& paste) {
  if (state.prompt) {
    if (!state.prompt->is_one_key) state.prompt->answer += printable(trimmed(paste.text));
    return;
  }
  state.panel.clear();
  Loaded loaded;
  state.wait_for("Reading", [&](const Watch& watch) {
    loaded = parse_world(paste.text, "the pasted text",
                         {.memory = state.player.options().memory, .watch = watch});
  });
  check_runnable(loaded.world.rule, loaded.world.grid, state.player.options());
  after_keeping_work(state, [&state, loaded] {
    state.player.pause();
    state.player.open(loaded.world);
    state.grid_fits_screen = false;
    state.message = "Pasted; Space plays it";
    for (const std::string& note : loaded.notes) state.message += "; " + note;
  });
}

void handle_input(TerminalState& state, const Mouse& mouse) {
  using enum Mouse::Action;
  if (mouse.action == release) state.editor.release();
  if (state.prompt || mouse.at.row >= state.screen.rows() - 1) return;
  const bool is_press = mouse.action == press_left || mouse.action == press_right;
  if (is_press) state.targets_lower_half = mouse.action == press_right;
  const Pixel at{mouse.at.column * glyph_size.x,
                 (mouse.at.row * glyph_size.y) + (state.targets_lower_half ? glyph_size.y / 2 : 0)};

  if (mouse.action == drag) state.editor.point(at);
  if (mouse.action == wheel_up || mouse.action == wheel_down)
    state.scene.zoom(mouse.action == wheel_up ? 1 : -1, at);
  if (!is_press) return;
  state.message.clear();
  if (std::exchange(state.panel, {}).empty() && !zoom_in_to_aim(state, at))
    state.editor.press(at, Tool::draw);
}

}  // namespace life::terminal
