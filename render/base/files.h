// Whole-file input and output. Each failure throws an Error that names the file and the cause.
#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace frisket {

/// Contents by path.
using Files = std::map<QString, QByteArray>;

/// Refuses a file of more than `mebibytes` without reading the rest.
[[nodiscard]] QByteArray readFile(const QString& path, int mebibytes);

/// A file from `resources/`, by its path there.
[[nodiscard]] QByteArray resource(const QString& path);

/// Replaces the files atomically, and none of them until all are written.
void writeFiles(const Files& files);

/// As writeFiles, but first makes the folders that they go in.
void writeFilesAndFolders(const Files& files);

} // namespace frisket
