#include "support/export/exports.h"

#include "export/folder.h"
#include "support/core/samples.h"
#include "support/core/sketch.h"
#include "verify/verify.h"

namespace frisket::test {

ExportBench::ExportBench(const QString& compiler) : m_compiler(compiler)
{
    qputenv("CXXFLAGS", "-Wall -Wextra -Wpedantic -Werror");
}

QString ExportBench::mismatch(const Graph& graph, const QString& target,
                              const std::vector<double>& times,
                              const std::function<void(QByteArray&)>& edit)
{
    qputenv("CXX", m_compiler.toUtf8());
    try {
        Assets assets;
        Files project = exportProject(graph, assets, target);
        for (auto& [name, bytes] : project) {
            if (edit)
                edit(bytes);
        }
        const QString folder = path(target == "webgl" ? "a #1 page?" : "a " + target);
        writeProject(project, folder);
        for (const Verdict& verdict :
             verify(graph, assets, exportTarget(target), folder, {size, times})) {
            qInfo("%s", qPrintable(verdict.describe(exportTarget(target))));
            if (!verdict.matches) {
                verdict.comparison.difference.save(buildPath("difference.png"));
                return verdict.describe(exportTarget(target)) + "; see build/difference.png";
            }
        }
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

Graph hostileGraph(const QString& folder)
{
    Graph graph = plainReflection();
    graph.scene.title = "\"); */ @FUNCTION@ %1 ${x} ?\?/ Отражение</title></script><script>throw "
                        "1</script>\n#error title\\";
    graph.scene.description = "<img src=x onerror=\"throw 2\"><!--";
    const QStringList labels{"ends in \\", "\r#error label", "?\?/",
                             "*/ int",     "class",          QString(QChar(0x202E)) + "x",
                             "Пол",        "Effect",         "%2 )glsl\"",
                             "</script>",  "<!--<script>",   QString(QChar(0x2028)) + "throw 3",
                             "Scene"};
    QImage image(3, 5, QImage::Format_RGB32);
    image.fill(Qt::cyan);
    image.save(folder + "/a \"b\".png");
    graph.nodes.at("ball").params["texture"] = folder + "/a \"b\".png";
    // Steps and geometry are what the code names. Every label goes on both.
    QString last = "realObjects";
    for (int i = 0; i < labels.size(); ++i) {
        const QString mesh = labels[i] + " mesh";
        graph.nodes[mesh] = {mesh,  "mesh", labels[i],
                             false, {},     {{"position", Components{i - 6.0, 2, -3}}}};
        graph.nodes[labels[i] + " turn"] = {.id = labels[i] + " turn",
                                            .type = "clipPlane",
                                            .params = {{"equation", Components{0, 1, 0, -2}}}};
        graph.nodes[labels[i]] = {.id = labels[i],
                                  .type = "pass",
                                  .label = labels[i],
                                  .inputs = {{"after", {{last}}},
                                             {"geometry", {{mesh}}},
                                             {"state", {{labels[i] + " turn"}}}}};
        last = labels[i];
    }
    graph.nodes.at("output").inputs["after"] = {{last}};
    return graph;
}

Graph withStages(Graph graph, const QString& id, const std::map<QString, QString>& stages)
{
    for (const auto& [stage, glsl] : stages)
        graph.nodes.at(id).params[stage] = glsl;
    return graph;
}

Graph manyFormats()
{
    Graph graph =
        Sketch()
            .node("ring", "mesh shape=torus size=[6,6,6] texture=checker")
            .node("all", "screenQuad")
            .node("smooth", "framebuffer samples=4")
            .node("three", R"(framebuffer colors=["RGBA16F","R32F","SRGB8_ALPHA8"])")
            .node("masked", R"(framebuffer colors=["R8"] depthFrom<three)")
            .node("depths", "framebuffer colors=[] depthStencil=DEPTH_COMPONENT24")
            .clear("color=[0,0.2,0.3,1]", "drawInto framebuffer<smooth")
            .pass("marked", "ring", "drawInto framebuffer<smooth;" + mark(3))
            .step("resolve", R"(blit from<smooth buffers=["COLOR","DEPTH","STENCIL"])")
            .clear({}, "drawInto framebuffer<three")
            .pass("split", "ring", "drawInto framebuffer<three; program;" + mark(1))
            .pass("filled", "all", "drawInto framebuffer<masked; depth test=false;" + only(1))
            .clear({}, "drawInto framebuffer<depths")
            .pass("cast", "ring", "drawInto framebuffer<depths")
            .pass("shown", "all",
                  "depth test=false; scissor box=[0,0,0.5,1]; program;"
                  "sampler name=bright texture<three.color0 filter=LINEAR_MIPMAP_NEAREST;"
                  "sampler name=far texture<three.color1; sampler name=soft texture<three.color2;"
                  "sampler name=mask texture<masked wrap=MIRRORED_REPEAT;"
                  "sampler name=shade texture<depths.depth compare=LESS")
            .graph();
    graph = withStages(graph, "split_1", {{"fragment", R"(#version 330 core
in vec3 vPosition;
layout(location = 0) out vec4 bright;
layout(location = 1) out float far;
layout(location = 2) out vec4 soft;
void main() { bright = vec4(9 + vPosition, 1); far = -vPosition.x; soft = vec4(0.2); })"}});
    return withStages(graph, "shown_2", {{"fragment", R"(#version 330 core
uniform sampler2D bright, far, soft, mask;
uniform sampler2DShadow shade;
in vec2 vUv;
out vec4 color;
void main()
{
    color = vec4(textureLod(bright, vUv, 2).r / 12, texture(far, vUv).r / 4, texture(soft, vUv).b, 1);
    color.b += 0.3 * texture(mask, vUv + vec2(1.2, 0)).r + 0.3 * texture(shade, vec3(vUv, 0.99));
})"}});
}

Graph everyNodeBut(const QString& folder, const QStringList& types)
{
    Graph graph = everyNode(folder);
    for (auto& [id, node] : graph.nodes)
        node.muted = types.contains(node.type);
    return graph;
}

} // namespace frisket::test
