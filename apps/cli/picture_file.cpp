#include "picture_file.h"

#include "console.h"
#include "core/platform.h"
#include "destination.h"
#include "format/file_io.h"
#include "interrupts.h"

namespace life::cli {
namespace {

ImageFormat usual_format(const std::filesystem::path& path) {
  return path.empty() || (is_special_file(path) && !path.has_extension()) ? ImageFormat::png
                                                                          : image_format_for(path);
}

}  // namespace

PictureFile::PictureFile(const std::string& argument, std::optional<ImageFormat> format)
    : path_(output_path(argument)), format_(format ? *format : usual_format(path_)) {
  if (!path_.empty()) {
    OutputFile::check(path_);
  } else if (format_ != ImageFormat::svg && platform::terminal_size(stdout)) {
    throw InputError("a terminal cannot show the bytes of a picture; name a file, or use a pipe");
  }
}

void PictureFile::save(const std::function<void(const ByteSink&)>& write) const {
  if (path_.empty()) {
    write(print);
    return;
  }
  std::optional<OutputFile> file;
  write([&](std::string_view bytes) {
    if (defer_interrupts().first.stop_requested()) throw Cancelled("the picture was stopped");
    (file ? *file : file.emplace(path_)).write(bytes);
  });
  if (file) file->commit();
}

void PictureFile::save(const Drawing& drawing) const {
  save([&](const ByteSink& sink) { write_image(drawing, format_, sink); });
}

std::optional<PictureFile> plot_file(const Flag& plot, const Flag& output) {
  return plot.value([&](std::string_view name) {
    const ImageFormat format = image_format_for(name);
    if (output && is_same_file(name, output.text())) throw InputError("-o names the same file");
    return PictureFile(std::string(name), format);
  });
}

}  // namespace life::cli
