#include "export/webgl/webgl_export.h"

#include "export/common/callbacks.h"
#include "export/common/image_files.h"
#include "export/common/scene_writer.h"
#include "export/webgl/es_check.h"
#include "export/webgl/es_glsl.h"
#include "export/webgl/webgl_inputs.h"

namespace frisket {
namespace {

QString textElement(const QString& id, const QString& text)
{
    return QString("<script type=\"text/plain\" id=\"%1\">\n%2</script>\n").arg(id, text);
}

QString assetElements(const SceneWriter& writer)
{
    QString elements = textElement("shaderHeader", esHeader()) +
                       textElement("vertexShader", esMeshVertex()) +
                       textElement("fragmentShader", esMeshFragment());
    for (const auto& [name, bytes] : writer.meshes())
        elements += textElement(name + "Data", bytes.toBase64() + '\n');
    for (const auto& [name, image] : writer.images()) {
        const auto [suffix, bytes] = imageFile(*image);
        elements += QString("<img hidden alt=\"\" id=\"%1Data\" src=\"data:image/%2;base64,%3\">\n")
                        .arg(name, suffix == u".png" ? "png" : "jpeg", bytes.toBase64());
    }
    return elements;
}

} // namespace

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
    const QString demo = writer->run(scene, resource("export/webgl/scene.js.in"),
                                     {{"INPUTS", webGlInputs(job.given, allowed, scene)}});
    QString runtime;
    for (const QString& name : QDir(":/export/webgl/runtime").entryList(QDir::Files))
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
                                   {"ASSETS", assetElements(*writer)}})}};
}

} // namespace frisket
