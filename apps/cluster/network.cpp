#include "cluster/network.h"

#include <mpi.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <thread>
#include <utility>

#include "base/stopwatch.h"
#include "life/error.h"

// The analyser expects MPI_Wait for every request, but that spins, so these are polled instead.
// NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker)
namespace life::cluster::network {
namespace {

constexpr int message_tag = 0;
constexpr int upward_tag = 1;
constexpr int downward_tag = 2;

// Polls `is_over`. Each pause is a small part of the wait so far, so a short wait ends promptly and
// a long one is cheap.
void wait_until(const auto& is_over) {
  constexpr Seconds shortest_pause(50e-6);
  constexpr Seconds longest_pause(1e-3);
  for (const Stopwatch waited; !is_over();) {
    const Seconds pause = std::min(waited.read() / 16, longest_pause);
    if (pause < shortest_pause) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(pause);
    }
  }
}

// Calls `start`, which begins `count` non-blocking requests, and waits until all of them are done.
template <std::size_t count = 1>
void complete(const auto& start) {
  std::array<MPI_Request, count> requests{};
  start(requests.data());
  wait_until([&] {
    int done = 0;
    MPI_Testall(count, requests.data(), &done, MPI_STATUSES_IGNORE);
    return done != 0;
  });
}

int count_of(std::size_t size) {
  if (!std::in_range<int>(size)) throw ResourceError("a message between ranks would pass 2 GiB");
  return static_cast<int>(size);
}

}  // namespace

MpiScope::MpiScope() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) throw ResourceError("this MPI does not allow threads");
}

MpiScope::~MpiScope() { MPI_Finalize(); }

int rank() {
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return rank;
}

int ranks() {
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  return ranks;
}

std::string host_name() {
  std::array<char, MPI_MAX_PROCESSOR_NAME> name{};
  int length = 0;
  MPI_Get_processor_name(name.data(), &length);
  return name.data();
}

void abort(int exit_status) {
  MPI_Abort(MPI_COMM_WORLD, exit_status);
  std::_Exit(exit_status);
}

std::string broadcast(std::string bytes) {
  int size = count_of(bytes.size());
  complete([&](MPI_Request* r) { MPI_Ibcast(&size, 1, MPI_INT, 0, MPI_COMM_WORLD, r); });
  bytes.resize(static_cast<std::size_t>(size));
  complete([&](MPI_Request* r) { MPI_Ibcast(bytes.data(), size, MPI_BYTE, 0, MPI_COMM_WORLD, r); });
  return bytes;
}

std::vector<std::string> gather(const std::string& bytes) {
  const int size = count_of(bytes.size());
  std::vector<int> sizes(rank() == 0 ? static_cast<std::size_t>(ranks()) : 0);
  complete([&](MPI_Request* r) {
    MPI_Igather(&size, 1, MPI_INT, sizes.data(), 1, MPI_INT, 0, MPI_COMM_WORLD, r);
  });
  std::vector<int> starts;
  std::string all;
  for (const int each : sizes) {
    starts.push_back(count_of(all.size()));
    all.resize(all.size() + static_cast<std::size_t>(each));
  }
  complete([&](MPI_Request* r) {
    MPI_Igatherv(bytes.data(), size, MPI_BYTE, all.data(), sizes.data(), starts.data(), MPI_BYTE, 0,
                 MPI_COMM_WORLD, r);
  });
  std::vector<std::string> parts;
  parts.reserve(sizes.size());
  for (std::size_t i = 0; i < sizes.size(); ++i)
    parts.emplace_back(all, static_cast<std::size_t>(starts[i]),
                       static_cast<std::size_t>(sizes[i]));
  return parts;
}

std::vector<Word> gather_on_host(Word value) {
  MPI_Comm host{};
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
  int size = 0;
  MPI_Comm_size(host, &size);
  std::vector<Word> values(static_cast<std::size_t>(size));
  MPI_Allgather(&value, 1, MPI_UINT64_T, values.data(), 1, MPI_UINT64_T, host);
  MPI_Comm_free(&host);
  return values;
}

void send(int to, const std::string& bytes) {
  complete([&](MPI_Request* r) {
    MPI_Isend(bytes.data(), count_of(bytes.size()), MPI_BYTE, to, message_tag, MPI_COMM_WORLD, r);
  });
}

bool has_message() {
  int found = 0;
  MPI_Iprobe(MPI_ANY_SOURCE, message_tag, MPI_COMM_WORLD, &found, MPI_STATUS_IGNORE);
  return found != 0;
}

Received receive() {
  wait_until(has_message);
  MPI_Status status{};
  MPI_Probe(MPI_ANY_SOURCE, message_tag, MPI_COMM_WORLD, &status);
  int size = 0;
  MPI_Get_count(&status, MPI_BYTE, &size);
  Received received{status.MPI_SOURCE, std::string(static_cast<std::size_t>(size), '\0')};
  complete([&](MPI_Request* r) {
    MPI_Irecv(received.bytes.data(), size, MPI_BYTE, received.from, message_tag, MPI_COMM_WORLD, r);
  });
  return received;
}

// With two ranks on a torus, both neighbours are the same rank, and only the tags tell the rows
// apart.
void exchange_rows(const RowExchange& above, const RowExchange& below) {
  const auto start = [](const RowExchange& with, int out_tag, int in_tag, MPI_Request* two) {
    const int rank = with.neighbour.value_or(MPI_PROC_NULL);
    const int words = count_of(with.out.size());
    MPI_Irecv(with.in.data(), words, MPI_UINT64_T, rank, in_tag, MPI_COMM_WORLD, two);
    MPI_Isend(with.out.data(), words, MPI_UINT64_T, rank, out_tag, MPI_COMM_WORLD, two + 1);
  };
  complete<4>([&](MPI_Request* four) {
    start(above, upward_tag, downward_tag, four);
    start(below, downward_tag, upward_tag, four + 2);
  });
}

}  // namespace life::cluster::network
// NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker)
