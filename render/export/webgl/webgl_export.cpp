#include "export/webgl/webgl_export.h"

#include "export/common/callbacks.h"
#include "export/common/scene_writer.h"
#include "export/webgl/es_check.h"
#include "export/webgl/es_glsl.h"
#include "export/webgl/webgl_figure.h"
#include "export/webgl/webgl_inputs.h"

namespace frisket {

Listing webGlListing(const CompiledGraph& compiled)
{
    return shaderListing(compiled, code::Language::JavaScript);
}

Files webGlProject(const ExportJob& job)
{
    const Scene& scene = job.scene;
    const CompiledGraph& allowed = job.compiled;
    requireEs(allowed.frame);
    const QString function = toText(webGlListing(allowed));
    const auto writer = shaderScene(job.given, job.assets, code::Language::JavaScript);
    PageAssets assets;
    const QString demo =
        assets.add(*writer, writer->run(scene, resource("export/webgl/scene.js.in"),
                                        {{"INPUTS", webGlInputs(job.given, allowed, scene)}}));
    const QString figure = figureScript(job, assets);
    const QString shaders = textElement("shaderHeader", esHeader()) +
                            textElement("vertexShader", esMeshVertex()) +
                            textElement("fragmentShader", esMeshFragment());
    QString runtime;
    for (const QString& name : QDir(":/export/webgl/runtime").entryList({"*.js"}))
        runtime += resource("export/webgl/runtime/" + name);
    return {
        {"index.html", code::fill(resource("export/webgl/index.html.in"),
                                  {{"TITLE", scene.title.isEmpty() ? "A stencil effect"
                                                                   : scene.title.toHtmlEscaped()},
                                   {"DESCRIPTION", scene.description.toHtmlEscaped()},
                                   {"STATE", stateComment(allowed).trimmed()},
                                   {"FUNCTION", function},
                                   {"SCENE", demo},
                                   {"RUNTIME", runtime},
                                   {"FIGURE", figure},
                                   {"ASSETS", shaders + assets.elements()}})}};
}

} // namespace frisket
