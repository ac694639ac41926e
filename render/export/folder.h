// Writing an export without losing anyone's edits. A record in the folder holds the hash of each
// file as it was exported.
#pragma once

#include "base/files.h"

#include <QStringList>

namespace frisket {

/// The files that writing would replace, and that are not as an export left them.
[[nodiscard]] QStringList editedFiles(const Files& project, const QString& folder);

/// Throws an Error, and then has replaced nothing.
void writeProject(const Files& project, const QString& folder);

} // namespace frisket
