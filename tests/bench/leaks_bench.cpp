#include "bench/bench.h"
#include "graph/effects.h"
#include "support/app/workout.h"

#include <QPixmapCache>

#include <cstdio>

namespace frisket::bench {

void typing()
{
    test::EditorDriver editor;
    editor.window.resize(900, 600);
    editor.document.open(effectPath("water"));
    editor.window.debugger().pick(QPoint(50, 70), {100, 100});
    editor.showDock("pixel");
    int edits = 0;
    const auto heapAfter = [&](int count) {
        for (; edits < count; ++edits) {
            const QString id = edits % 2 == 0 ? "murk" : "ripple";
            const auto glsl = std::get<QString>(editor.node(id).params.at("fragment"));
            editor.document.edit(
                {}, [&](EditBuilder& edit) { edit.setParameter(id, "fragment", glsl + ' '); });
            editor.settle();
        }
        return test::heapMebibytes();
    };
    const double before = heapAfter(20);
    report("Memory held after 200 edits of GLSL", "After 20", {heapAfter(200), before}, "MiB");
}

void leaks()
{
    constexpr int editsEach = 60;
    const QStringList effects = effectNames();
    test::EditorDriver editor;
    editor.window.resize(900, 600);
    const auto lap = [&] {
        test::workOut(editor, effects, editsEach);
        QPixmapCache::clear(); // From Qt 6.6 it holds up to 10 MiB, and empties by the clock.
        return test::heapMebibytes();
    };
    lap(); // The first laps fill the caches of shaders and glyphs.
    Pair heap{0, lap()};
    const int objects = test::glObjectsOf(editor);
    qsizetype edits = 0;
    for (; edits < 10'000; edits += editsEach * effects.size()) {
        heap.product = lap();
        std::fprintf(stderr, "%.2f MiB\n", heap.product);
    }
    const QString after = QString(" after %1 edits").arg(edits);
    report("Memory held" + after, "Before them", heap, "MiB");
    report("GL objects" + after, "Before them",
           {static_cast<double>(test::glObjectsOf(editor)), static_cast<double>(objects)},
           "objects");
}

} // namespace frisket::bench
