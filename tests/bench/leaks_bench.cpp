#include "bench/bench.h"
#include "graph/effects.h"
#include "support/workout.h"

namespace frisket::bench {

void leaks()
{
    test::EditorDriver editor;
    const auto lap = [&] { test::workOut(editor, effectNames(), 60); };
    const int laps = 10'000 / (60 * static_cast<int>(effectNames().size())) + 1;
    // The first laps fill the caches of shaders, glyphs and styles.
    lap();
    lap();
    const double heap = heapMebibytes();
    const double objects = test::glObjectsOf(editor);
    for (int i = 0; i < laps; ++i)
        lap();
    const QString after = QString(" after %1 edits").arg(laps * 60 * effectNames().size());
    report("Memory held" + after, "Before them", {heapMebibytes(), heap}, "MiB");
    report("GL objects" + after, "Before them",
           {static_cast<double>(test::glObjectsOf(editor)), objects}, "");
}

} // namespace frisket::bench
