// A step of the build, which writes the man page and the completions in the current folder.
#include <exception>

#include "common/console.h"
#include "io/gzip.h"
#include "io/output_file.h"
#include "manual/manual.h"

namespace life::cli {
namespace {

void save(const std::filesystem::path& path, std::string_view text) {
  OutputFile file(path);
  gzip::write_as_named(
      path, [&](std::string_view bytes) { file.write(bytes); },
      [&](const auto& sink) { sink(text); });
  file.commit();
}

}  // namespace
}  // namespace life::cli

int main() try {
  using namespace life::cli;
  const Command root = life_command({});
  save("life.1.gz", man_page(root));
  save("life.bash", bash_completion(root));
  save("life.zsh", zsh_completion(root));
} catch (const std::exception& error) {
  life::cli::note(error.what());
  return 1;
}
