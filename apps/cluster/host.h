// What a rank finds out about the host that it runs on, and about the launcher that started it.
#pragma once

#include <cstdint>

namespace life::cluster {

/// A rank's part of its host's cores and memory.
struct HostShare {
  unsigned threads = 1;      ///< The number of threads that the rank should use.
  std::uint64_t memory = 0;  ///< The number of bytes that the rank may use.
};

/// Returns this rank's share. All ranks must call it together, before they start any worker thread,
/// because it may move the process to other cores.
HostShare share_of_host();

/// Throws InputError if Slurm's tasks did not join into one job. Without PMIx, Open MPI makes each
/// task a job of one rank, and each of those would do all of the work.
void require_every_slurm_task();

}  // namespace life::cluster
