// `life window` is described here for both programs: `life` answers --help without Qt, and
// `life-window` does the rest.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "common/engine_flags.h"
#include "common/start_flags.h"

namespace life::cli {

/// The flags of `life window`.
struct WindowFlags {
  StartFlags start;
  Flag paused{"--paused", "", "Wait for Play"};
  EngineFlags speed;
};

/// Returns the window command under the name `name`. It calls `run` with its flags filled in.
inline Command describe_window(std::string name, std::function<int(const WindowFlags&)> run) {
  const auto flags = std::make_shared<WindowFlags>();
  flags->speed.threads.help = "The most to use (default: all cores but one)";
  return {.name = std::move(name),
          .summary = "Watch, draw and rewind in a window",
          .examples = {"life window", "life window gosper-gun", "life window --grid infinite",
                       "life window --grid 4096x4096 --edges wrap --random 0.5"},
          .groups = {flags->start.group(),
                     flags->start.read.group(),
                     {"Window", {&flags->paused}},
                     flags->speed.group()},
          .run = [flags, run = std::move(run)] { return run(*flags); }};
}

/// Returns the message that says why no window can open, and what to use instead.
inline std::string no_display(const std::string& cause) {
  return "there is no display to open a window on (" + cause +
         "); in a terminal, use 'life play' or 'life run --print'";
}

}  // namespace life::cli
