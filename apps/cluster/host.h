#pragma once

#include <cstdint>

namespace life::cluster {

/// A rank's part of its host's cores and memory.
struct Share {
  unsigned threads = 1;
  std::uint64_t memory = 0;
};

/// Every rank calls it together, before it starts any thread that works.
Share share_of_host();

}  // namespace life::cluster
