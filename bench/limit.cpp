// Measures the machine's limit: the cell updates a second that one core would reach if it did
// nothing but the gates of B3/S23, on registers. It counts the networks that Lifeform uses: 7.5
// three-input gates a cell with AVX-512, and 17 two-input gates with AVX2.
//
// Prints a line, "NAME UPDATES_PER_SECOND", for each of those that the machine has.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iostream>

#ifdef __x86_64__
namespace {

constexpr std::int64_t rounds = 10'000'000;
constexpr int gates_per_round = 12;  // They use separate registers, so that none waits for another.

// `\\r` runs over the register numbers.
void run_avx512_gates() {
  for (std::int64_t round = 0; round < rounds; ++round) {
    asm volatile(
        ".irp r,0,1,2,3,4,5,6,7,8,9,10,11\n vpternlogq $0x96, %zmm12, %zmm12, %zmm\\r\n.endr");
  }
}

void run_avx2_gates() {
  for (std::int64_t round = 0; round < rounds; ++round) {
    asm volatile(".irp r,0,1,2,3,4,5,6,7,8,9,10,11\n vpxor %ymm12, %ymm\\r, %ymm\\r\n.endr");
  }
}

// Prints the best of many short tries, because a program on the core's other hardware thread would
// halve the speed of a long one.
void report(const char* name, void (*run_gates)(), int vector_bits, double gates_per_cell) {
  // The gates change registers behind the compiler's back, which only a real call allows.
  void (*const volatile call)() = run_gates;
  std::chrono::duration<double> best = std::chrono::hours(1);
  for (int attempt = 0; attempt < 50; ++attempt) {
    const auto start = std::chrono::steady_clock::now();
    call();
    best = std::min<std::chrono::duration<double>>(best, std::chrono::steady_clock::now() - start);
  }
  asm volatile("vzeroupper");
  const double gates_per_second = rounds * gates_per_round / best.count();
  std::cout << name << ' ' << gates_per_second * vector_bits / gates_per_cell << '\n';
}

}  // namespace
#endif

int main() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512bw")) report("AVX-512", run_avx512_gates, 512, 7.5);
  if (__builtin_cpu_supports("avx2")) report("AVX2", run_avx2_gates, 256, 17);
#endif
}
