// The flags of `life run`.
#pragma once

#include <vector>

#include "cli/output/destination.h"
#include "cli/output/resume.h"
#include "cli/run/checkpoint.h"
#include "cli/run/report.h"
#include "common/command.h"
#include "common/engine_flags.h"
#include "common/start_flags.h"

namespace life::cli {

/// All the flags of `life run`. `groups` gives their order in the help.
struct RunFlags {
  StartFlags start;

  Flag generations{"-g,--generations", "N", "Advance by N: 1000, 1,000, 1e6 or 2^40 (default 100)"};
  Flag to_generation{"--to-generation", "N", "Advance to generation N, counting from the file's"};
  Flag until_repeat{"--until-repeat", "",
                    "Advance until the cells die out or repeat, perhaps moved"};
  Flag max_generations{"--max-generations", "N", "Give that up after N (default 1e6)"};
  Flag every{"--every", "K", "Report the start, every K-th generation and the last"};
  Flag plot{"--plot", "FILE", "Draw the population against the generation: .svg or .png"};

  Flag output{
      "-o,--output", "FILE",
      "Save the result: " + listed_save_extensions() + ", each also .gz; - is standard output"};
  Flag output_format = Destination::format_flag();
  Flag checkpoint{"--checkpoint", "FILE",
                  "Keep a " + listed_checkpoint_extensions() + " file up to date, to resume from"};
  ResumeFlags existing;
  Flag checkpoint_every{"--checkpoint-every", "SECONDS", "How often to save it (default 60)"};

  ReportFlags report;
  EngineFlags speed;

  std::vector<FlagGroup> groups() {
    return {start.group(),
            start.read.group(),
            {"Run", {&generations, &to_generation, &until_repeat, &max_generations, &every, &plot}},
            {"Save",
             {&output, &output_format, &checkpoint, &existing.resume, &existing.overwrite,
              &checkpoint_every}},
            report.group(),
            speed.group()};
  }
};

}  // namespace life::cli
