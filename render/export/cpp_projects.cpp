#include "export/callbacks.h"
#include "export/listing.h"
#include "export/projects.h"
#include "export/scene_writer.h"

#include <QDirIterator>

namespace frisket {
namespace {

/// Copies the files that are no templates.
void copyFolder(Files& files, const QString& from, const QString& to = {})
{
    for (QDirIterator each(":/" + from, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        if (const QString path = each.next().mid(2); !path.endsWith(".in"))
            files[to + path.mid(from.size() + 1)] = resource(path);
    }
}

/// The effect and the demo's scene, from the templates in `folder`.
Files effectAndScene(const QString& folder, const Scene& scene, const Listing& listing,
                     const QString& callbacks, const QString& state, SceneWriter& writer)
{
    const auto pattern = [&](const QString& name) { return resource(folder + '/' + name + ".in"); };
    const QString title = code::comment(scene.title.isEmpty() ? "A stencil effect" : scene.title);
    Files files{
        {"effect.h", code::fill(pattern("effect.h"),
                                {{"TITLE", title}, {"CALLBACKS", callbacks}, {"STATE", state}})},
        {"effect.cpp",
         code::fill(pattern("effect.cpp"), {{"TITLE", title}, {"FUNCTION", toText(listing)}})},
        {"scene.cpp", writer.run(scene, pattern("scene.cpp"))}};
    for (const auto& [name, bytes] : writer.meshes())
        files["assets/" + name + ".bin"] = bytes;
    for (const auto& [name, image] : writer.images())
        files["assets/" + name + ".bin"] = rawImage(*image);
    copyFolder(files, folder);
    return files;
}

/// Adds the target's window, the build file and the README.
Files withDemo(Files files, const QString& target)
{
    copyFolder(files, "export/demo");
    copyFolder(files, "export/" + target);
    QStringList sources;
    for (const auto& [name, bytes] : files) {
        if (name.endsWith(".cpp") && !name.startsWith("dropin/"))
            sources << name;
    }
    const std::map<QString, QString> values{
        {"SOURCES", sources.join("\n    ")},
        {"LIBRARIES", resource("export/" + target + "/libraries.in")},
        {"NEEDS", resource("export/" + target + "/needs.in")}};
    for (const QString name : {"CMakeLists.txt", "README.md"})
        files[name] = code::fill(resource("export/demo/" + name + ".in"), values);
    return files;
}

Files coreProject(const Scene& scene, const Program& program, Assets& assets)
{
    Files files =
        effectAndScene("export/core", scene, coreListing(program),
                       callbackMembers(program.frame, {"const fx::Pass&"}), stateComment(program),
                       *shaderScene(program.frame, assets, code::Language::Cpp));
    copyFolder(files, "runtime", "runtime/");
    files["shaders.h"] = code::fill(
        resource("export/core/shaders.h.in"),
        {{"VERTEX", resource("shaders/mesh.vert")},
         {"FRAGMENT", resource("shaders/surface.glsl") + resource("shaders/mesh.frag")}});
    return files;
}

} // namespace

Files glfwProject(const Scene& scene, const Program& program, Assets& assets)
{
    return withDemo(coreProject(scene, program, assets), "glfw");
}

Files qtProject(const Scene& scene, const Program& program, Assets& assets)
{
    return withDemo(coreProject(scene, program, assets), "qt");
}

Files legacyProject(const Scene& scene, const Program& program, Assets& assets)
{
    Files files = effectAndScene("export/legacy", scene, legacyListing(program),
                                 callbackMembers(program.frame, {}),
                                 stateComment(program).replace("CLIP_DISTANCE", "CLIP_PLANE"),
                                 *legacyScene(program.frame, assets));
    // These are the parts of the runtime that don't call GL.
    for (const QString& name : QDir(":/runtime")
                                   .entryList({"files.*", "geometry.h", "matrices.*", "numbers.h",
                                               "shadow_volume.*", "shapes.*", "weld.*"}))
        files["runtime/" + name] = resource("runtime/" + name);
    return withDemo(std::move(files), "legacy");
}

} // namespace frisket
