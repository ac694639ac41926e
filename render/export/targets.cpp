#include "export/targets.h"

#include "base/error.h"
#include "base/tr.h"
#include "export/common/run_export.h"
#include "export/common/undefined.h"
#include "export/core/core_export.h"
#include "export/header/header_export.h"
#include "export/legacy/legacy_export.h"
#include "export/plain/identifiers.h"
#include "export/vulkan/vulkan_export.h"
#include "export/vulkan/vulkan_rules.h"
#include "export/webgl/webgl_export.h"
#include "export/webgl/webgl_rules.h"
#include "frame/rewrite.h"
#include "gl/context.h"
#include "gl/executor.h"

namespace frisket {
namespace {

Frame rewritten(const Frame& frame, const Scene& scene, const ExportTarget& target)
{
    return target.rewrite ? target.rewrite(frame, scene) : frame;
}

} // namespace

std::vector<ExportTarget> exportTargets()
{
    return {{.name = "glfw",
             .title = Tr::tr("C++ with GLFW, OpenGL 3.3"),
             .listing = coreListing,
             .generate = glfwProject,
             .run = runExecutable},
            {.name = "qt",
             .title = Tr::tr("C++ with Qt, OpenGL 3.3"),
             .listing = coreListing,
             .generate = qtProject,
             .run = runExecutable},
            {.name = "legacy",
             .title = Tr::tr("C++ with GLUT, fixed-function OpenGL 2.1"),
             .tolerance = 8, // Fixed-function GL lights vertices, not pixels.
             .listing = legacyListing,
             .generate = legacyProject,
             .run = runOnOldGl},
            {.name = "webgl",
             .title = Tr::tr("A web page, WebGL 2"),
             .share = 0.99,
             .isPage = true,
             .rewrite = forWebGl,
             .listing = webGlListing,
             .generate = webGlProject,
             .run = runPage},
            {.name = "header",
             .title = Tr::tr("One C++17 header, OpenGL 3.3"),
             .isModular = true,
             .rewrite = forHeader,
             .listing = headerListing,
             .generate = headerProject,
             .run = runExecutable},
            {.name = "vulkan",
             .title = Tr::tr("C++ with GLFW, Vulkan 1.3"),
             .isModular = true,
             .share = 0.995,
             .rewrite = forVulkan,
             .listing = vulkanListing,
             .generate = vulkanProject,
             .run = runWithoutDisplay}};
}

ExportTarget exportTarget(const QString& name)
{
    QStringList known;
    for (const ExportTarget& candidate : exportTargets()) {
        if (candidate.name.compare(name, Qt::CaseInsensitive) == 0)
            return candidate;
        known << candidate.name;
    }
    throw Error(Tr::tr("unknown target \"%1\"; known are %2").arg(name, known.join(", ")));
}

Frame frameFor(const ExportTarget& target, const Graph& graph, const QDir& folder)
{
    return compile(graph, folder, target.isModular ? Exposed::AsVariables : Exposed::AsConstants);
}

Listing listingOf(const Frame& frame, const ExportTarget& target)
{
    return target.listing(CompiledGraph(rewritten(withoutIdleOperations(frame), {}, target)));
}

Files exportProject(const Graph& graph, Assets& assets, const QString& target, const QString& name)
{
    const ExportTarget chosen = exportTarget(target);
    if (chosen.isModular)
        requireNamespaceName(name);
    const CompiledGraph given(withoutIdleOperations(frameFor(chosen, graph, assets.folder())));
    assets.require(given.frame);
    // What the target lacks is the first thing to say.
    const CompiledGraph compiled(rewritten(given.frame, graph.scene, chosen));
    (void)chosen.listing(compiled);
    requireSoundFramebuffers(given, graph.scene);
    if (needsGl(given.frame)) {
        inOwnContext([&] {
            Executor executor;
            requireSoundShaders(given.frame, graph.scene, executor);
        });
    }
    return chosen.generate({graph, graph.scene, given.frame, compiled, assets, name});
}

Listing stepListing(const Frame& frame, const ExportTarget& target, const QString& id)
{
    const Frame alone = withSteps(frame, [&](const Step& step) {
        return std::vector(frame.id(step.node) == id ? 1 : 0, step);
    });
    if (alone.items.empty())
        return {};
    Listing listing = listingOf(alone, target);
    listing.pop_back();
    const auto body = std::ranges::find_if(listing, [](const ListingLine& line) {
        return line.text == "{" && line.nodes.empty(); // A line of GLSL has its node.
    });
    std::for_each(body + 1, listing.end(), [](ListingLine& line) { line.text.remove(0, 4); });
    listing.erase(body - 1, body + 1);
    return listing;
}

} // namespace frisket
