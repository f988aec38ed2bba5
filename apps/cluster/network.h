// Every use of MPI is behind these functions. MPI's own waits spin, which would take a core from a
// rank that has work, so these sleep. Only one thread at a time may call them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bits.h"
#include "base/non_copyable.h"

namespace life::cluster::network {

/// Initialises MPI, and finalises it when it is destroyed. The functions below may be called only
/// while one exists.
class MpiScope : NonCopyable {
 public:
  MpiScope();
  ~MpiScope();
};

/// Returns this process's number in the job, from 0.
int rank();
/// Returns the number of processes in the job.
int ranks();
/// Returns the name of the host that this rank runs on.
std::string host_name();
/// Ends every rank. It is for a failure during which the others may be waiting for this one.
[[noreturn]] void abort(int exit_status);

/// Returns rank 0's `bytes` on every rank. All ranks must call it together.
std::string broadcast(std::string bytes);
/// Returns every rank's `bytes` on rank 0, and an empty list elsewhere. All ranks must call it
/// together.
std::vector<std::string> gather(const std::string& bytes);
/// Returns the `value` of each rank on this host. All ranks must call it together.
std::vector<Word> gather_on_host(Word value);

/// Sends a message to one rank, and waits until MPI has taken it.
void send(int to, const std::string& bytes);
/// A message that was sent with `send`, and the rank that it came from.
struct Received {
  int from = 0;
  std::string bytes;
};
/// Whether a message is waiting to be received.
bool has_message();
/// Waits for a message from any rank, and returns it.
Received receive();

/// The rows that go to a neighbouring rank, and the room for as many that come from it.
struct RowExchange {
  std::optional<int> neighbour;  ///< The neighbour's rank. Without one, nothing is exchanged.
  std::span<const Word> out;
  std::span<Word> in;
};
/// Exchanges rows with both neighbours at once, and waits until that is done.
void exchange_rows(const RowExchange& above, const RowExchange& below);

}  // namespace life::cluster::network
