// The exports for the classroom: the console programs, and the explanation of a cell's fate.
#include <functional>

#include "base/text.h"
#include "classroom/assignment/assignment.h"
#include "classroom/cell_fate.h"
#include "playback/status.h"
#include "web/wasm/exports.h"
#include "web/wasm/session.h"

namespace life::web {
namespace {

using namespace classroom;

/// A page cannot scroll through much more output than this.
constexpr std::size_t most_output = std::size_t{4} << 20;

/// Thrown through a console program that asks for a line which has not been typed yet.
struct NoLineYet : std::exception {};

/// Returns a file that the user chose, or else one of the lab's examples.
std::string lab_file(const Value& files, const std::string& name) {
  if (const auto chosen = files.call<Value>("get", name); !chosen.isUndefined())
    return javascript::bytes_of(chosen);
  if (const auto example = lab.example(name)) return std::string(*example);
  throw InputError(in_quotes(name) + " is not an example, or a file that you have chosen");
}

// A worker cannot wait for the next line in the middle of a program. So for each new line, the
// program runs again from its start, with the same seed and all the lines so far.
Record run_console(const std::string& name, const std::vector<std::string>& lines,
                   std::uint64_t seed, const Value& files) {
  std::string screen;
  std::string boards;
  auto next = lines.begin();
  const auto show = [&](std::string_view text) {
    if (screen.size() + text.size() > most_output)
      throw InputError("the page shows at most " + byte_size(most_output) +
                       " of output, so it stops here");
    screen += text;
  };
  const Console console{.read_line =
                            [&] {
                              if (next == lines.end()) throw NoLineYet{};
                              show(printable(*next) + '\n');
                              return *next++;
                            },
                        .is_typed = true,
                        .print =
                            [&](std::string_view text) {
                              show(text);
                              boards += text;
                            },
                        .print_aside = show};
  bool is_waiting = false;
  try {
    if (name == ten.name) {
      run_ten(console);
    } else {
      run_lab(console, {std::bind_front(lab_file, files), [seed] { return seed; }});
    }
  } catch (const NoLineYet&) {
    is_waiting = true;
  } catch (const InputError& error) {
    screen += std::string("\nStopped: ") + error.what() + ".\n";
  }
  return Record().add("screen", screen).add("boards", boards).add("isWaiting", is_waiting);
}

/// Returns the fate of the cell at the pointer or the cursor, or none if there is no such cell to
/// be seen.
std::optional<Record> explain_pointed_cell() {
  const std::optional<Cell> cell = session().editor.pointed_cell();
  if (!cell || session().scene.viewport().level() > 0) return std::nullopt;
  const World world = session().present();
  const CellFate fate = fate_of(world, *cell);
  std::vector<std::optional<int>> square;
  for (unsigned bit = Rule::centre_bit * Rule::centre_bit; const State state : fate.square) {
    square.push_back((fate.looked_at & bit) != 0 ? std::optional<int>(state) : std::nullopt);
    bit /= 2;
  }
  const std::string place = cell_text(world, *cell);
  return Record()
      .add("place", place.substr(0, place.find(':')))
      .add("generation", world.generation.to_string())
      .add("square", square)
      .add("next", int{fate.next})
      .add("sentences", fate.sentences);
}

}  // namespace

EMSCRIPTEN_BINDINGS(classroom) {
  export_as("runConsole", [](const std::string& name, const Value& lines, std::uint32_t seed,
                             const Value& files) {
    return run_console(name, emscripten::vecFromJSArray<std::string>(lines), seed, files);
  });
  export_as("tenExamples", [] {
    std::vector<Record> examples;
    for (const std::string& name : ten.example_names())
      examples.push_back(Record().add("name", name).add("answers", ten.example(name)));
    return examples;
  });
  export_as("explain", [] { return explain_pointed_cell(); });
}

}  // namespace life::web
