#include "bench/bench.h"
#include "bench/by_hand/frames.h"
#include "export/common/run_export.h"
#include "export/folder.h"
#include "export/targets.h"
#include "gl/set_state.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"

#include <QProcess>
#include <QTemporaryDir>

namespace frisket::bench {
namespace {

/// An export, built for release, which draws a frame when it is asked to.
class ExportedExecutable {
public:
    /// A Vulkan demo draws its screenshot's frame, as a window would add a copy to each.
    explicit ExportedExecutable(Files project)
    {
        const bool isVulkan = project.contains("gpu.cpp");
        if (isVulkan)
            project.at("main.cpp")
                .replace("for (int frame = 0; frame < 2; ++frame)",
                         "while (std::putchar('.') && std::fflush(stdout) == 0 && std::getchar() "
                         "!= EOF)");
        writeProject(project, m_folder.path());
        qputenv("CMAKE_BUILD_TYPE", "Release");
        buildProject(m_folder.path());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!isVulkan)
            environment.insert("LD_PRELOAD", test::buildPath("tests/libframe_pacer.so"));
        m_process.setProcessEnvironment(environment);
        m_process.start(m_folder.filePath("build/effect"),
                        isVulkan ? QStringList{"--screenshot", m_folder.filePath("last.ppm")}
                                 : QStringList());
        awaitFrame();
    }

    ~ExportedExecutable() { end(); }

    /// Gives a Vulkan demo's last picture.
    QImage end()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
        return QImage(m_folder.filePath("last.ppm"));
    }

    void drawFrame()
    {
        m_process.write(".");
        awaitFrame();
    }

private:
    void awaitFrame()
    {
        if (!m_process.waitForReadyRead() || m_process.readAll() != ".")
            qFatal("the exported program drew no frame");
    }

    QTemporaryDir m_folder;
    QProcess m_process;
};

/// A way to draw the frame, with a context to itself, as a program has.
class Rig {
public:
    Rig(const Shot& shot, const std::function<Work(const RenderTargets&)>& make)
        : m_targets(shot.compiled.frame, shot.view)
    {
        m_targets.window().bind();
        m_draw = make(m_targets);
    }
    ~Rig() { m_context.makeCurrent(); }

    double timeFrame()
    {
        m_context.makeCurrent();
        setState(State::initial());
        return millisecondsOf([&] {
            m_draw();
            finishDrawing();
        });
    }

    QImage picture()
    {
        timeFrame();
        QImage image = Picture(m_targets.window()).colorImage();
        m_targets.window().bind();
        return image;
    }

private:
    HeadlessContext m_context;
    RenderTargets m_targets;
    Work m_draw;
};

/// The floor reflection's baselines are written for its plain form.
Graph graphOf(const QString& effect)
{
    return effect == u"floor-reflection" ? test::plainReflection() : loadGraph(effectPath(effect));
}

void frameOf(const QString& effect, Work (*drawnByHand)(const Shot&), int rounds)
{
    const Graph graph = graphOf(effect);
    const CompiledGraph compiled(graph);
    Assets assets;
    const Shot shot{compiled, assets, {graph.scene}};
    Rig own(shot, [&](const RenderTargets& targets) {
        return [&, executor = std::make_shared<Executor>()] { executor->run(shot, targets); };
    });
    Rig byHand(shot, [&](const RenderTargets&) { return drawnByHand(shot); });
    if (test::agreement(own.picture(), byHand.picture(), 2) < 0.9995)
        qFatal("the baseline draws another picture");

    const Measure baseline = [&] { return byHand.timeFrame(); };
    report("The executor's frame of " + effect, "By hand in plain GL",
           inTurn(
               rounds, [&] { return own.timeFrame(); }, baseline));
    for (const QString target : {"glfw", "header"}) {
        ExportedExecutable exported(exportProject(graph, assets, target));
        report(
            "The exported " + target + " program's frame of " + effect, "By hand in plain GL",
            inTurn(
                rounds, [&] { return millisecondsOf([&] { exported.drawFrame(); }); }, baseline));
    }
}

} // namespace

void frame()
{
    inOwnContext([] {
        frameOf("floor-reflection", reflectionByHand, 401);
        frameOf("shadow-z-fail", shadowsByHand, 401);
    });
}

void vulkan()
{
    Assets assets;
    Files project = exportProject(test::plainReflection(), assets, "vulkan");
    ExportedExecutable exported(project);
    const auto own = [](const QString& name) {
        return readFile(test::sourcePath("tests/bench/by_hand/vulkan/" + name), 1);
    };
    project["scene.cpp"] = own("scene.cpp.in");
    project["CMakeLists.txt"] += own("build.cmake");
    project.insert({{"hand.vert", own("hand.vert")}, {"hand.frag", own("hand.frag")}});
    ExportedExecutable byHand(project);
    const Pair times = timeInTurn(
        801, [&] { exported.drawFrame(); }, [&] { byHand.drawFrame(); });
    if (!(test::agreement(exported.end(), byHand.end(), 2) >= 0.9995))
        qFatal("the baseline draws another picture");
    report("The exported vulkan program's frame of floor-reflection", "By hand in plain Vulkan",
           times);
}

void glow()
{
    inOwnContext([] { frameOf("glow-outline", glowByHand, 301); });
}

void deferred()
{
    inOwnContext([] { frameOf("deferred-lights", deferredByHand, 101); });
}

} // namespace frisket::bench
