#include "cli/output/picture_file.h"

#include "cli/output/destination.h"
#include "cli/output/rescue.h"
#include "common/console.h"
#include "common/interrupts.h"
#include "common/process.h"
#include "io/output_file.h"

namespace life::cli {
namespace {

ImageFormat default_format(const std::filesystem::path& path) {
  return path.empty() || (is_special_file(path) && !path.has_extension()) ? ImageFormat::png
                                                                          : image_format_for(path);
}

}  // namespace

PictureFile::PictureFile(const std::string& argument, std::optional<ImageFormat> format)
    : format_(format ? *format : default_format(output_path(argument))),
      claim_(claim_output(output_path(argument))) {
  if (!claim_ && format_ != ImageFormat::svg && platform::terminal_size(stdout))
    throw InputError("a terminal cannot show the bytes of a picture; name a file, or use a pipe");
}

void PictureFile::save(const std::function<void(const ByteSink&)>& write) const {
  if (!claim_) {
    write(print);
    return;
  }
  std::optional<OutputFile> file;
  write([&](std::string_view bytes) {
    if (defer_interrupts().stop.stop_requested()) throw Cancelled("the picture was stopped");
    if (!file) file.emplace(*claim_);
    file->write(bytes);
  });
  if (file) file->commit();
}

void PictureFile::save(const Drawing& drawing) const {
  if (!claim_) {
    write_image(drawing, format_, print);
    return;
  }
  save_or_rescue(*claim_, [&](OutputClaim& claim) {
    OutputFile file(claim);
    write_image(drawing, format_, [&](std::string_view bytes) { file.write(bytes); });
    file.commit();
  });
}

std::optional<PictureFile> plot_file(const Flag& plot) {
  return plot.value(
      [](std::string_view name) { return PictureFile(std::string(name), image_format_for(name)); });
}

}  // namespace life::cli
