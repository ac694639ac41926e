#pragma once

#include "base/files.h"
#include "frame/program.h"
#include "geometry/assets.h"

namespace frisket {

struct ExportTarget {
    QString name;
    /// The project's files, by their paths inside it.
    Files (*generate)(const Scene& scene, const Program& program, Assets& assets);
};

[[nodiscard]] const std::vector<ExportTarget>& exportTargets();

/// The files of an export. Throws an Error for an unknown target, or what it can't export.
[[nodiscard]] Files exportProject(const Graph& graph, Assets& assets, const QString& target);

} // namespace frisket
