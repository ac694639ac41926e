#include "base/files.h"
#include "bench/bench.h"
#include "document/add_files.h"
#include "geometry/model.h"
#include "support/editor_driver.h"
#include "viewport/viewport.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>

#include <QElapsedTimer>

#include <cstdio>

namespace frisket::bench {
namespace {

constexpr int side = 709; ///< 2 × 708² is 1,002,528 triangles.

glm::vec3 point(int i)
{
    const glm::vec2 p = glm::vec2(i % side, i / side) / float(side);
    return {p.x, p.y, 0.05F * std::sin(20 * p.x) * std::cos(17 * p.y)};
}

template <class Write>
void forEachTriangle(Write write)
{
    for (int i = 0; i < side * (side - 1); ++i) {
        if (i % side + 1 < side) {
            write(std::array{i, i + 1, i + side + 1});
            write(std::array{i, i + side + 1, i + side});
        }
    }
}

QByteArray obj()
{
    QByteArray text;
    for (int i = 0; i < side * side; ++i)
        text += QString::asprintf("v %f %f %f\n", point(i).x, point(i).y, point(i).z).toLatin1();
    forEachTriangle([&](std::array<int, 3> c) {
        text += QString::asprintf("f %d %d %d\n", c[0] + 1, c[1] + 1, c[2] + 1).toLatin1();
    });
    return text;
}

QByteArray binaryPly()
{
    QByteArray bytes = QString("ply\nformat binary_little_endian 1.0\nelement vertex %1\nproperty "
                               "float x\nproperty float y\nproperty float z\n"
                               "property float nx\nproperty float ny\nproperty float nz\nelement "
                               "face %2\nproperty list uchar int vertex_indices\nend_header\n")
                           .arg(side * side)
                           .arg(2 * (side - 1) * (side - 1))
                           .toLatin1();
    for (int i = 0; i < side * side; ++i) {
        const std::array vertex{point(i), glm::vec3(0, 0, 1)};
        bytes.append(reinterpret_cast<const char*>(vertex.data()), sizeof vertex);
    }
    forEachTriangle([&](std::array<int, 3> c) {
        bytes.append('\3').append(reinterpret_cast<const char*>(c.data()), sizeof c);
    });
    return bytes;
}

} // namespace

void model()
{
    test::EditorDriver editor;
    const QString objPath = editor.folder.filePath("wave.obj");
    const QString plyPath = editor.folder.filePath("wave.ply");
    writeFiles({{objPath, obj()}, {plyPath, binaryPly()}});
    double assimpTime = 0;
    for (const QString& path : {plyPath, objPath}) {
        const auto times = timeInTurn(
            3, {[&] { (void)readModel(path, true); },
                [&] {
                    Assimp::Importer importer;
                    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, creaseDegrees);
                    importer.ReadFile(path.toStdString(), assimpSteps());
                }});
        report("Reading 1,002,528 triangles from " + QFileInfo(path).suffix().toUpper(), times[0],
               "Assimp alone, with the same steps", assimpTime = times[1]);
    }

    QTest::qWait(500);
    addFile(editor.document, objPath);
    double longest = 0;
    for (QElapsedTimer turn; !editor.document.loader().loading().empty(); QTest::qSleep(1)) {
        turn.start();
        QCoreApplication::processEvents();
        if (!editor.document.loader().loading().empty()) // The last turn draws the model.
            longest = std::max(longest, static_cast<double>(turn.nsecsElapsed()) / 1e6);
    }
    report("The window's longest pause while that OBJ is read", longest, "Assimp alone",
           assimpTime);

    Viewport& viewport = editor.find<Viewport>();
    const auto counts = [&] {
        (void)editor.picture();
        QCoreApplication::processEvents();
        std::pair<int, int> result;
        viewport.inspect([&](Viewport::Tools& tools, const Shot&) {
            result = {tools.preview.executor().gpuAssets().uploadCount(),
                      tools.preview.executor().renderer().compileCount()};
        });
        return result;
    };
    const auto before = counts();
    editor.document.edit({}, [](EditBuilder& edit) { edit.setParameter("onFloor", "ref", 2.0); });
    const auto after = counts();
    std::printf("A state edit with that model: %d uploads, %d shaders compiled.\n",
                after.first - before.first, after.second - before.second);
}

} // namespace frisket::bench
