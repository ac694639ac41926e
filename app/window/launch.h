#pragma once

#include <QString>

namespace frisket {

/// Runs the editor on a file, or on the floor reflection if `file` is empty. Throws an Error if
/// there is no display or the file can't be opened.
int launchEditor(int& argc, char** argv, const QString& file);

} // namespace frisket
