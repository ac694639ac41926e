#include "export/targets.h"

#include "base/error.h"
#include "base/tr.h"
#include "export/cpp_text.h"
#include "export/demo_scene.h"
#include "export/listing.h"

namespace frisket {
namespace {

void copyFolder(Files& files, const QString& from, const QString& to)
{
    for (QString name : QDir(":/" + from).entryList(QDir::Files)) {
        const QByteArray bytes = resource(from + '/' + name);
        files[to + name.remove(".in")] = bytes;
    }
}

/// The effect, the runtime and the demo's scene: all of a core GL project but its window.
Files coreProject(const Scene& scene, const Program& program, Assets& assets)
{
    Files files = demoScene(scene, program.frame, assets);
    copyFolder(files, "runtime", "runtime/");
    files["scene.h"] = resource("export/cpp/scene.h.in");
    files["shaders.h"] =
        cpp::fill(resource("export/cpp/shaders.h.in"),
                  {{"VERTEX", resource("shaders/mesh.vert")},
                   {"FRAGMENT", resource("shaders/surface.glsl") + resource("shaders/mesh.frag")}});

    QString callbacks;
    const QStringList names = callbackNames(program.frame);
    for (int i = 0; i < names.size(); ++i)
        callbacks +=
            QString("    std::function<void(const fx::Pass&%1)> %2;\n")
                .arg(QString(", int").repeated(std::ssize(program.frame.drawables[i].indices)),
                     names[i]);
    const QString title = cpp::comment(scene.title.isEmpty() ? "A stencil effect" : scene.title);
    files["effect.h"] =
        cpp::fill(resource("export/cpp/effect.h.in"), {{"TITLE", title}, {"CALLBACKS", callbacks}});
    files["effect.cpp"] =
        cpp::fill(resource("export/cpp/effect.cpp.in"),
                  {{"TITLE", title}, {"FUNCTION", toText(effectListing(program))}});
    return files;
}

Files glfwProject(const Scene& scene, const Program& program, Assets& assets)
{
    Files files = coreProject(scene, program, assets);
    copyFolder(files, "export/glfw", "");
    return files;
}

} // namespace

const std::vector<ExportTarget>& exportTargets()
{
    static const std::vector<ExportTarget> targets{{"glfw", glfwProject}};
    return targets;
}

Files exportProject(const Graph& graph, Assets& assets, const QString& target)
{
    QStringList known;
    for (const ExportTarget& candidate : exportTargets()) {
        known << candidate.name;
        if (candidate.name.compare(target, Qt::CaseInsensitive) != 0)
            continue;
        const Program program(graph);
        assets.require(program.frame);
        return candidate.generate(graph.scene, program, assets);
    }
    throw Error(Tr::tr("unknown target \"%1\"; known are %2").arg(target, known.join(", ")));
}

} // namespace frisket
