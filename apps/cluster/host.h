#pragma once

#include <cstdint>

namespace life::cluster {

/// A rank's part of its host's cores and memory.
struct HostShare {
  unsigned threads = 1;
  std::uint64_t memory = 0;
};

/// Every rank calls it together, before it starts any thread that works.
HostShare share_of_host();

/// Throws InputError if Slurm's tasks did not join into one job. Without PMIx, Open MPI makes each
/// task a job of one rank, and each of those would do all of the work.
void require_every_slurm_task();

}  // namespace life::cluster
