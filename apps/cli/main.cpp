// The entry point of `life`.
#include <span>

#include "common/command.h"

int main(int count, char** texts) {
  const std::span<char* const> arguments(texts, static_cast<std::size_t>(count));
  return life::cli::run_program(life::cli::life_command(arguments), arguments);
}
