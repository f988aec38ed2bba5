// The verdict on one reading of a transcript.
#pragma once

#include "classroom/transcript/check.h"

namespace life::check {

/// Whether the transcript has no flaw, and nothing wrong under one of the allowed kinds of edge.
bool is_right(const Transcript& transcript, const Expectations& expected);
/// Whether every board is empty, so that nothing was tested.
bool is_all_empty(const Transcript& transcript);

/// Finds the first fault and its likely cause, or what a correct run leaves unchecked. Throws
/// InputError if the run seems to break off, or to be several runs.
Verdict judge(Transcript transcript, const Expectations& expected);

}  // namespace life::check
