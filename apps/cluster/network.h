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
class MpiScope {
 public:
  MpiScope();
  MpiScope(const MpiScope&) = delete;
  MpiScope& operator=(const MpiScope&) = delete;
  MpiScope(MpiScope&&) = delete;
  MpiScope& operator=(MpiScope&&) = delete;
  ~MpiScope();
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
std::vector<Word> gather_on_host(Word value);

void send(int to, const std::string& bytes);
struct Received {
  int from = 0;
  std::string bytes;
};
bool has_message();
/// Waits for one.
Received receive();

/// Rows that go to a neighbour, and as many that come from it.
struct RowExchange {
  std::optional<int> neighbour;
  std::span<const Word> out;
  std::span<Word> in;
};
void exchange_rows(const RowExchange& above, const RowExchange& below);

}  // namespace life::cluster::network
