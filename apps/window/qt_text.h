#pragma once

#include <QFile>
#include <QString>
#include <filesystem>
#include <string_view>

namespace life::window {

inline QString qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path path_of(const QString& name) {
  return QFile::encodeName(name).toStdString();
}

}  // namespace life::window
