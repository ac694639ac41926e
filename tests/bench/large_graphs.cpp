#include "bench/large_graphs.h"

#include <glm/vec2.hpp>

#include "support/core/sketch.h"

namespace frisket::bench {
namespace {

glm::vec3 point(int i, int side)
{
    const glm::vec2 p = glm::vec2(i % side, i / side) / float(side);
    return {p.x, p.y, 0.05F * std::sin(20 * p.x) * std::cos(17 * p.y)};
}

template <class Write>
void forEachTriangle(int side, Write write)
{
    for (int i = 0; i < side * (side - 1); ++i) {
        if (i % side + 1 < side) {
            write(std::array{i, i + 1, i + side + 1});
            write(std::array{i, i + side + 1, i + side});
        }
    }
}

} // namespace

Graph manyNodes(int count)
{
    const QStringList types{"colorMask", "stencilFunc", "stencilOp", "depth",       "cull",
                            "scale",     "blend",       "color",     "stencilMask", "pass"};
    const int columns = 10 * std::max(1, qRound(std::sqrt(count * 0.8) / 10));
    Graph graph;
    const auto id = [](int i) { return "n" + QString::number(i); };
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        Node& node = graph.nodes[id(i)] = {.id = id(i),
                                           .type = types[i % 10],
                                           .label = QString("Node %1 of many").arg(i),
                                           .at = QPointF(i % columns * 176, row * 88 + i % 2 * 16)};
        if (i % 10 > 0)
            node.inputs["state"] = {{id(i - 1)}};
        if (i % 10 == 9 && i > 9)
            node.inputs["after"] = {{id(i - 10)}};
    }
    return graph;
}

Graph nodesThatDraw(int count)
{
    Graph graph = manyNodes(count);
    const Graph rest = test::Sketch().node("cube", "mesh size=[0.1,0.1,0.1]").clear().graph();
    for (auto [id, node] : rest.nodes) {
        node.at = QPointF(-200, 100.0 * static_cast<double>(graph.nodes.size() - count));
        if (node.type == u"output") {
            graph.nodes.at("n9").inputs["after"] = node.inputs.at("after");
            node.inputs["after"] = {{QString("n%1").arg(count - 1)}};
        }
        graph.nodes[id] = node;
    }
    for (int i = 9; i < count; i += 10)
        graph.nodes.at(QString("n%1").arg(i)).inputs["geometry"] = {{"cube"}};
    return graph;
}

QByteArray rippleObj(int side)
{
    QByteArray text;
    for (int i = 0; i < side * side; ++i)
        text +=
            QString::asprintf("v %f %f %f\n", point(i, side).x, point(i, side).y, point(i, side).z)
                .toLatin1();
    forEachTriangle(side, [&](std::array<int, 3> c) {
        text += QString::asprintf("f %d %d %d\n", c[0] + 1, c[1] + 1, c[2] + 1).toLatin1();
    });
    return text;
}

QByteArray ripplePly(int side)
{
    QByteArray bytes = QString("ply\nformat binary_little_endian 1.0\nelement vertex %1\nproperty "
                               "float x\nproperty float y\nproperty float z\n"
                               "property float nx\nproperty float ny\nproperty float nz\nelement "
                               "face %2\nproperty list uchar int vertex_indices\nend_header\n")
                           .arg(side * side)
                           .arg(2 * (side - 1) * (side - 1))
                           .toLatin1();
    for (int i = 0; i < side * side; ++i) {
        const std::array vertex{point(i, side), glm::vec3(0, 0, 1)};
        bytes.append(reinterpret_cast<const char*>(vertex.data()), sizeof vertex);
    }
    forEachTriangle(side, [&](std::array<int, 3> c) {
        bytes.append('\3').append(reinterpret_cast<const char*>(c.data()), sizeof c);
    });
    return bytes;
}

} // namespace frisket::bench
