#include "support/core/classroom.h"

#include "support/core/sketch.h"

namespace frisket::test {

std::map<QString, Graph> reflectionAnswers()
{
    std::map<QString, Graph> all;
    const auto copy = [&](const QString& name) -> Graph& { return all[name] = plainReflection(); };
    const auto without = [&](const QString& name, const QStringList& ids) -> Graph& {
        Graph& graph = copy(name);
        for (const QString& id : ids)
            graph.nodes.at(id).muted = true;
        return graph;
    };
    copy("right");
    Graph& other = copy("other ops");
    other.nodes.at("clear").params["stencil"] = 7.0;
    other.nodes.at("replace").params["pass"] = QString("INCR");
    other.nodes.at("onFloor").params = {{"func", QString("LESS")}, {"ref", 7.0}};
    Graph& moved = copy("right, scene edited");
    moved.scene.camera.eye = {0, 9, 1};
    moved.scene.lights.clear();
    moved.nodes.at("ball").params = {};
    moved.nodes.at("objects").inputs["items"] = {{"ring"}};
    without("no clip", {"belowFloor"});
    without("no clip, ring lifted", {"belowFloor"}).nodes.at("ring").params["position"] =
        Components{2, 3, 0};
    without("no stencil", {"onFloor", "keep"});
    without("no lights", {"flipLights"});
    without("seen from below", {"topOnly", "belowFloor"});
    without("no reflection", {"reflection"});
    without("objects only", {"reflection", "glassFloor"});
    without("nothing", {"reflection", "glassFloor", "realObjects"});
    copy("no stencil clear").nodes.at("clear").params["buffers"] = QStringList{"COLOR", "DEPTH"};
    return all;
}

Graph endlessGraph()
{
    Graph graph = plainReflection();
    const QString shade = "vec4 shade(vec4 c, vec3 p, vec3 n, vec2 uv) { while (c.a < 9.0) c = "
                          "fract(sin(c) + texture(uTexture, c.xy)); return c; }";
    graph.nodes["endless"] = {.id = "endless", .type = "shader", .params = {{"fragment", shade}}};
    graph.nodes.at("unclipped").inputs["state"] = {{"endless"}};
    return graph;
}

} // namespace frisket::test
