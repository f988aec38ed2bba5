// All that uses MPI. MPI's own waits spin, which would take a core from a rank that has work, so
// these sleep. One thread at a time may call them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bits.h"

namespace life::cluster::network {

/// The others are for while one of these exists.
class Session {
 public:
  Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  Session(Session&&) = delete;
  Session& operator=(Session&&) = delete;
  ~Session();
};

int rank();
int ranks();
std::string host_name();
/// Ends every rank, for when the others may be waiting for this one.
[[noreturn]] void abort(int exit_status);

/// Every rank calls these three together. The first gives all what rank 0 gave.
std::string broadcast(std::string bytes);
/// Gives rank 0 what each gave.
std::vector<std::string> gather(const std::string& bytes);
/// Gives what each rank on this host gave.
std::vector<Word> among_host(Word value);

void send(int to, const std::string& bytes);
struct Letter {
  int from = 0;
  std::string bytes;
};
bool has_letter();
/// Waits for one.
Letter receive();

/// Rows that go to a neighbour, and as many that come from it.
struct Trade {
  std::optional<int> neighbour;
  std::span<const Word> out;
  std::span<Word> in;
};
void trade(const Trade& above, const Trade& below);

}  // namespace life::cluster::network
