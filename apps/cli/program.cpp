// From a program's arguments to its exit status.
#include <new>
#include <system_error>

#include "command.h"
#include "console.h"
#include "core/platform.h"
#include "format/grid_text.h"
#include "interrupts.h"
#include "life/files.h"

namespace life::cli {

// The library says what is wrong; which flag cures it is known only here.
Failure present_failure() {
  const std::string name = "life: ";
  try {
    throw;
  } catch (const Failure& failure) {
    return failure;
  } catch (const MisfitError& error) {
    const auto size = error.fitting();
    return {status::bad_input,
            error.what() + (size ? "; use --grid " + to_string(*size) + " or larger" : "")};
  } catch (const ParseError& error) {
    return {status::bad_input, error.what()};
  } catch (const InputError& error) {
    return {status::bad_input, name + error.what()};
  } catch (const Cancelled& error) {
    return {interrupt_status().value_or(status::interrupted), name + error.what()};
  } catch (const MemoryLimitError& error) {
    return {status::out_of_resources, name + error.what() + "; --memory raises it"};
  } catch (const std::bad_alloc&) {
    return {status::out_of_resources, name + "out of memory"};
  } catch (const std::system_error& error) {
    const bool lacks_thread = error.code() == std::errc::resource_unavailable_try_again;
    return {
        status::out_of_resources,
        name + (lacks_thread ? "cannot start a thread: out of memory or processes" : error.what())};
  } catch (const std::exception& error) {
    return {status::out_of_resources, name + error.what()};
  }
}

int report_failure() {
  const Failure failure = present_failure();
  print_aside(std::string(failure.what()) + '\n');
  return failure.exit_status;
}

int run_program(const Command& root, std::span<char* const> arguments) try {
  platform::fit_allocator_to_limit();
  watch_for_interrupts();
  const int exit_status = run_command_line(root, arguments);
  flush_output();
  return interrupt_status().value_or(exit_status);
} catch (const std::exception&) {
  return report_failure();
}

}  // namespace life::cli
