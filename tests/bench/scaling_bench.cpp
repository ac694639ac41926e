#include "base/files.h"
#include "bench/bench.h"
#include "bench/large_graphs.h"
#include "diagnostics/diagnose.h"
#include "gl/context.h"
#include "graph/file.h"
#include "graph/steps.h"
#include "support/app/editor_driver.h"
#include "support/app/workout.h"
#include "support/core/sketch.h"
#include "viewport/viewport.h"

#include <QEventLoop>

namespace frisket::bench {
namespace {

Graph manyDraws(int count)
{
    return test::Sketch()
        .node("cube", "mesh size=[0.1,0.1,0.1]")
        .clear()
        .step("loop", QString("repeat count=%1").arg(count))
        .pass("draw", "cube", "rotate angle<loop.index; translate offset=[1,0,0];" + test::mark(1))
        .step("end", "endRepeat")
        .graph();
}

/// The PLY has normals and shares its vertices. The OBJ has none, and Assimp shares none.
Graph manyTriangles(int count, const QDir& folder, const QString& format)
{
    const QString name = QString("ripple%1.%2").arg(count).arg(format);
    const int side = qRound(std::sqrt(count / 2.0)) + 1;
    writeFiles({{folder.filePath(name), format == u"ply" ? ripplePly(side) : rippleObj(side)}});
    return test::Sketch()
        .node("ripple", "model file=\"" + name + '"')
        .clear()
        .pass("draw", "ripple", test::mark(1))
        .graph();
}

void awaitPicture(test::EditorDriver& editor)
{
    QEventLoop loop;
    QObject::connect(editor.window.findChild<Viewport*>(), &QOpenGLWidget::frameSwapped, &loop,
                     [&] {
                         if (editor.document.loader().loading().empty())
                             loop.quit();
                     });
    loop.exec();
}

enum Cost { Opening, Editing, Checking, Memory, CostCount };

/// In a new window, as the driver keeps the memory that a context has once needed.
std::array<double, CostCount> costsOf(const QString& path)
{
    test::EditorDriver editor;
    editor.document.reset({});
    editor.settle();
    QTest::qWait(50);
    std::array<double, CostCount> costs{};
    const double before = test::heapMebibytes();
    costs[Opening] = millisecondsOf([&] {
        editor.document.open(path);
        awaitPicture(editor);
    });
    editor.settle();
    costs[Memory] = test::heapMebibytes() - before;
    const QString clear = stepsOf(editor.document.graph()).front()->id;
    costs[Editing] = millisecondsOf([&] {
        editor.document.edit({},
                             [&](EditBuilder& edit) { edit.setParameter(clear, "stencil", 2.0); });
        awaitPicture(editor);
    });
    editor.settle();
    editor.find<Viewport>().inspect([&](Viewport::Tools& tools, const Shot& shot) {
        costs[Checking] = millisecondsOf([&] {
            (void)diagnose(editor.document.graph(), shot, tools.preview);
            finishDrawing();
        });
    });
    return costs;
}

void compare(const QString& what, int count, const std::function<Graph(int, const QDir&)>& make)
{
    const QTemporaryDir folder;
    const QString large = folder.filePath("large.frisket");
    const QString small = folder.filePath("small.frisket");
    saveGraph(make(10 * count, folder.path()), large);
    saveGraph(make(count, folder.path()), small);
    std::array<std::vector<Pair>, CostCount> rounds;
    for (int round = 0; round < 11; ++round) {
        const auto more = costsOf(large);
        const auto less = costsOf(small);
        for (int cost = 0; cost < CostCount; ++cost)
            rounds[cost].push_back({more[cost], less[cost]});
    }
    const QStringList names{"opening, to the picture", "an edit, to the picture", "diagnostics",
                            "memory held"};
    const QLocale english(QLocale::English);
    for (int cost = 0; cost < CostCount; ++cost)
        report(english.toString(10 * count) + ' ' + what + ": " + names[cost],
               english.toString(count), typical(rounds[cost]), cost == Memory ? "MiB" : "ms");
}

} // namespace

void scaling()
{
    compare("nodes", 1'000, [](int count, const QDir&) { return nodesThatDraw(count); });
    compare("draws", 1'000, [](int count, const QDir&) { return manyDraws(count); });
    for (const QString format : {"ply", "obj"})
        compare("triangles, " + format.toUpper(), 100'000, [&](int count, const QDir& folder) {
            return manyTriangles(count, folder, format);
        });
}

} // namespace frisket::bench
