// Conversions between Qt's strings and the standard library's.
#pragma once

#include <QFile>
#include <QString>
#include <filesystem>
#include <string_view>

namespace life::window {

/// Returns UTF-8 text as a QString.
inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Returns a file name from Qt as a path, in the file system's encoding.
inline std::filesystem::path path_of(const QString& name) {
  return QFile::encodeName(name).toStdString();
}

}  // namespace life::window
