// The files in what a teacher gives to be graded, with those in zips, and in zips inside them.
#pragma once

#include <QStringList>

#include <vector>

namespace frisket {

struct HandedFile {
    QString name;         ///< Its path from the input. A zip counts as a folder.
    bool isGraph = false; ///< By its name or by its first bytes.
    QByteArray bytes{};   ///< Of a graph.
    QString fault{};      ///< Why it can't be read, if it can't.
};

/// `input` is a folder, a zip or one file. `ignored` are files and folders to pass over. An empty
/// folder is given as a name that ends in a slash. Throws an Error if the input can't be read.
[[nodiscard]] std::vector<HandedFile> handedFiles(const QString& input, const QStringList& ignored);

} // namespace frisket
