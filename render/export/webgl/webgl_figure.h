// What makes the page a figure: its steps' captions, its switches and its sliders.
#pragma once

#include "export/common/export_job.h"
#include "export/webgl/page_assets.h"

namespace frisket {

/// The script that defines `figure`. Throws an Error if there are too many switches, or if one
/// leads to a graph that WebGL can't draw.
[[nodiscard]] QString figureScript(const ExportJob& job, PageAssets& assets);

} // namespace frisket
