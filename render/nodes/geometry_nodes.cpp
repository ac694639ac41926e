#include "nodes/describe.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <glm/geometric.hpp>

namespace frisket {
namespace {

using Parameters = std::vector<Parameter>;

Parameters operator+(Parameters a, const Parameters& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Parameters placing()
{
    return {param::vector("size", {1, 1, 1}, Tr::tr("The scale along X, Y and Z (glScalef).")),
            param::vector("rotation", {0, 0, 0},
                          Tr::tr("Degrees about X, then Y, then Z (glRotatef)."), 5),
            param::vector("position", {0, 0, 0}, Tr::tr("Where its origin goes (glTranslatef)."))};
}

Parameters surface(bool lit = true)
{
    Parameters all{
        param::color("color", {1, 1, 1, 1}, Tr::tr("Red, green, blue and alpha (glColor4f).")),
        param::path(
            "texture", {"checker", "noise"},
            Tr::tr(
                "checker, noise, or a PNG or JPEG file, relative to the graph (glBindTexture)."))};
    if (lit)
        all.insert(
            all.begin() + 1,
            param::real("specular", 0, Tr::tr("The strength of its highlight (glMaterialfv).")));
    return all;
}

Placement placementOf(const Arguments& a)
{
    return {a.numbers("position"), a.numbers("rotation"), a.numbers("size")};
}

Geometry leaf(const Arguments& a, MeshSource mesh, Placement placement, Space space = Space::World,
              bool isFlat = false)
{
    return {Part{.mesh = std::move(mesh),
                 .texture = a.text("texture"),
                 .color = a.numbers("color"),
                 .specular = space == Space::World ? a["specular"] : Number(0),
                 .placements = {std::move(placement)},
                 .space = space,
                 .isFlat = isFlat}};
}

MeshSource inlineMesh(fx::MeshData mesh)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArrayView(reinterpret_cast<const char*>(mesh.vertices.data()),
                                std::ssize(mesh.vertices) * sizeof(fx::Vertex)));
    hash.addData(QByteArrayView(reinterpret_cast<const char*>(mesh.indices.data()),
                                std::ssize(mesh.indices) * sizeof(std::uint32_t)));
    hash.addData(QByteArray::number(mesh.corners));
    return {MeshSource::Kind::Inline, hash.result().toHex(),
            std::make_shared<fx::MeshData>(std::move(mesh))};
}

NodeType geometryNode(NodeType type, std::vector<Port> inputs = {})
{
    type.category = Tr::tr("Geometry");
    type.role = Role::Geometry;
    if (type.glCall.isEmpty())
        type.glCall = "glDrawElements";
    type.inputs = std::move(inputs);
    type.outputs = {{ports::geometry, Wire::Geometry}};
    return type;
}

NodeType mesh()
{
    return geometryNode({.name = "mesh",
                         .title = Tr::tr("Mesh"),
                         .help = Tr::tr("A plane, cube, sphere, torus, cylinder or cone. It is "
                                        "sized, then rotated, then moved."),
                         .parameters = Parameters{param::choice(
                                           "shape", "cube", "plane cube sphere torus cylinder cone",
                                           Tr::tr("Each is centred and 1 across. The plane faces "
                                                  "+Y, and the round shapes stand along Y."))} +
                                       placing() + surface(),
                         .summary = [](const Summary& s) { return s["shape"]; },
                         .geometry =
                             [](const Arguments& a) {
                                 return leaf(a, {.name = a.text("shape")}, placementOf(a));
                             }});
}

QString fileSummary(const Summary& s)
{
    return s.tagged("file", s.changed("file") ? QFileInfo(s.text("file")).fileName()
                                              : Tr::tr("no file chosen"));
}

Geometry fileLeaf(const Arguments& a, MeshSource::Kind kind)
{
    return a.text("file").isEmpty() ? Geometry{} : leaf(a, {kind, a.text("file")}, placementOf(a));
}

NodeType model()
{
    return geometryNode(
        {.name = "model",
         .title = Tr::tr("Model"),
         .help = Tr::tr(
             "An OBJ, glTF, GLB, FBX, COLLADA, STL or PLY file, with its node transforms, base "
             "colours and textures. "
             "Its colour multiplies the file's, and its texture replaces the file's."),
         .parameters =
             Parameters{
                 param::path("file", builtInModels(),
                             Tr::tr("The file, relative to the graph, or one of Frisket's own: "
                                    "teapot, king, pawn or engine.")),
                 {"parts", Parameter::Kind::Names, QStringList(),
                  Tr::tr("The names of the file's nodes, groups or materials to draw. With none, "
                         "all of it is drawn.")},
                 param::toggle(
                     "fit", false,
                     Tr::tr("Scales it to a longest side of 1, and stands it on its origin."))} +
             placing() + surface(),
         .summary =
             [](const Summary& s) {
                 return fileSummary(s) + '\n' +
                        (s.changed("parts") ? s.tagged("parts", s.flags("parts").join(", ")) : "");
             },
         .geometry =
             [](const Arguments& a) {
                 Geometry geometry = fileLeaf(a, a.on("fit") ? MeshSource::Kind::FittedFile
                                                             : MeshSource::Kind::File);
                 if (geometry.part)
                     geometry.part->mesh.parts = a.flags("parts");
                 return geometry;
             }});
}

NodeType arrays()
{
    return geometryNode(
        {.name = "arrays",
         .title = Tr::tr("Vertex Arrays"),
         .help = Tr::tr("The first primitive of a GLB file, with its vertices exactly as they are "
                        "stored, as a capture writes them. Its attributes _EXTRA0 to _EXTRA11 feed "
                        "a Program as extra0 to extra11."),
         .parameters =
             Parameters{param::path("file", {}, Tr::tr("The file, relative to the graph."))} +
             placing() + surface(),
         .summary = fileSummary,
         .geometry = [](const Arguments& a) { return fileLeaf(a, MeshSource::Kind::Arrays); }});
}

template <class Vector>
void copyRows(const Arguments& a, const QString& name, fx::MeshData& mesh,
              Vector fx::Vertex::*member)
{
    const Rows& rows = a.rows(name);
    if (!rows.empty() && rows.size() != mesh.vertices.size())
        a.refuse(Tr::tr("it has %1 positions but %2 %3")
                     .arg(mesh.vertices.size())
                     .arg(rows.size())
                     .arg(name));
    for (std::size_t i = 0; i < rows.size(); ++i)
        std::ranges::copy(rows[i], &(mesh.vertices[i].*member)[0]);
}

void addFaceNormals(fx::MeshData& mesh)
{
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto at = [&](int corner) {
            return mesh.vertices[mesh.indices[i - i % 3 + corner]].position;
        };
        mesh.vertices[mesh.indices[i]].normal += glm::cross(at(1) - at(0), at(2) - at(0));
    }
}

/// Joins the vertices in their order. As GL does, it leaves out an unfinished line or triangle.
void assemble(const QString& primitive, fx::MeshData& mesh)
{
    const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.corners = primitive == "POINTS" ? 1 : primitive.startsWith("LINE") ? 2 : 3;
    if (!primitive.contains('_')) {
        mesh.indices.resize(count - count % mesh.corners);
        std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
        return;
    }
    for (std::uint32_t last = mesh.corners - 1; last < count; ++last) {
        if (mesh.corners == 2)
            mesh.indices.insert(mesh.indices.end(), {last - 1, last});
        else if (primitive == "TRIANGLE_FAN")
            mesh.indices.insert(mesh.indices.end(), {0, last - 1, last});
        else
            mesh.indices.insert(mesh.indices.end(),
                                {last - 2 + last % 2, last - 1 - last % 2, last});
    }
    if (primitive == "LINE_LOOP" && count > 1)
        mesh.indices.insert(mesh.indices.end(), {count - 1, 0});
}

fx::MeshData typedMesh(const Arguments& a)
{
    fx::MeshData mesh;
    mesh.vertices.resize(a.rows("positions").size(), {.normal = glm::vec3(0)});
    copyRows(a, "positions", mesh, &fx::Vertex::position);
    copyRows(a, "normals", mesh, &fx::Vertex::normal);
    copyRows(a, "colors", mesh, &fx::Vertex::color);
    copyRows(a, "uvs", mesh, &fx::Vertex::uv);
    for (const Components& triangle : a.rows("triangles")) {
        for (const double index : triangle) {
            if (index < 0 || index >= std::ssize(mesh.vertices) || index != std::trunc(index))
                a.refuse(
                    frisket::Tr::tr("a triangle names vertex %1, and there are %2, counted from 0")
                        .arg(index)
                        .arg(mesh.vertices.size()));
            mesh.indices.push_back(static_cast<std::uint32_t>(index));
        }
    }
    if (mesh.indices.empty())
        assemble(a.text("primitive"), mesh);
    else if (a.text("primitive") != "TRIANGLES")
        a.refuse(frisket::Tr::tr("a list of triangles needs the primitive TRIANGLES"));
    if (a.rows("normals").empty() && mesh.corners == 3) {
        addFaceNormals(mesh);
    } else if (a.rows("normals").empty()) {
        for (fx::Vertex& vertex : mesh.vertices)
            vertex.normal = fx::Vertex().normal;
    }
    return mesh;
}

NodeType vertices()
{
    return geometryNode(
        {.name = "vertices",
         .title = Tr::tr("Vertices"),
         .help = Tr::tr("A mesh that is typed in. Normals, colours and texture coordinates are "
                        "optional; each has a row for every position."),
         .parameters =
             Parameters{
                 param::rows("positions", 3, {{-1, 0, 0}, {1, 0, 0}, {0, 1.5, 0}},
                             Tr::tr("x, y, z (glVertex3f).")),
                 param::rows(
                     "normals", 3, {},
                     Tr::tr("x, y, z (glNormal3f). Without them, they come from the triangles.")),
                 param::rows("colors", 4, {}, Tr::tr("Red, green, blue, alpha (glColor4f).")),
                 param::rows("uvs", 2, {}, Tr::tr("u, v (glTexCoord2f).")),
                 param::rows("triangles", 3, {},
                             Tr::tr("Three vertex numbers, from 0. Without them, each three "
                                    "vertices make a triangle.")),
                 param::choice(
                     "primitive", "TRIANGLES",
                     "TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN LINES LINE_STRIP LINE_LOOP POINTS",
                     Tr::tr("What the vertices make, in their order (glBegin)."))} +
             placing() + surface(),
         .summary =
             [](const Summary& s) { return Tr::tr("%1 vertices").arg(s.rows("positions").size()); },
         .geometry =
             [](const Arguments& a) { return leaf(a, inlineMesh(typedMesh(a)), placementOf(a)); }});
}

NodeType contour()
{
    return geometryNode(
        {.name = "contour",
         .title = Tr::tr("Contour"),
         .help = Tr::tr(
             "A closed outline in the XY plane, drawn as a fan from its first point. Where it is "
             "concave or crosses "
             "itself the triangles overlap, for the stencil to sort out. Group several for holes."),
         .parameters =
             Parameters{param::rows("points", 2,
                                    {{-0.5, -0.5}, {0.5, -0.5}, {0, 0}, {0.5, 0.5}, {-0.5, 0.5}},
                                    Tr::tr("x, y.")),
                        param::toggle("screen", false,
                                      Tr::tr("Fixes it to the screen, which runs from -1 to 1 "
                                             "upwards, with the same unit across."))} +
             placing() + surface(),
         .summary =
             [](const Summary& s) { return Tr::tr("%1 points").arg(s.rows("points").size()); },
         .geometry =
             [](const Arguments& a) {
                 fx::MeshData fan;
                 for (const Components& point : a.rows("points"))
                     fan.vertices.push_back({.position = {point[0], point[1], 0},
                                             .uv = {point[0] + 0.5, point[1] + 0.5}});
                 for (std::uint32_t i = 2; i < fan.vertices.size(); ++i)
                     fan.indices.insert(fan.indices.end(), {0, i - 1, i});
                 return leaf(a, inlineMesh(fan), placementOf(a),
                             a.on("screen") ? Space::SquareScreen : Space::World, true);
             }});
}

NodeType planeQuad()
{
    return geometryNode(
        {.name = "planeQuad",
         .title = Tr::tr("Quad on a Plane"),
         .help = Tr::tr("A rectangle that lies on a plane and faces its positive side: a mirror, "
                        "or the cap of a cut."),
         .parameters =
             Parameters{
                 param::vector("plane", {0, 0, 1, 0},
                               Tr::tr("(a, b, c, d): where ax + by + cz + d = 0.")),
                 param::vector("size", {4, 4}, Tr::tr("Its width and height.")),
                 param::vector("position", {0, 0, 0},
                               Tr::tr("Its centre is the point of the plane nearest to this."))} +
             surface(),
         .summary = [](const Summary& s) { return Tr::tr("on %1").arg(s["plane"]); },
         .geometry =
             [](const Arguments& a) {
                 return leaf(
                     a, {.name = "square"},
                     {a.numbers("position"), {}, join(a.numbers("size"), {1}), a.numbers("plane")},
                     Space::World, true);
             }});
}

Parameters onScreen(Parameter extent)
{
    return Parameters{param::vector("center", {0, 0},
                                    Tr::tr("The screen runs from -1 to 1 each way."), 0.05),
                      std::move(extent),
                      param::real("depth", 0,
                                  Tr::tr("The depth that it has: 0 is nearest and 1 farthest."))} +
           surface(false);
}

Number screenZ(const Arguments& a)
{
    return a.compute("SUBTRACT", a.compute("MULTIPLY", a["depth"], 2), 1);
}

NodeType screenQuad()
{
    return geometryNode(
        {.name = "screenQuad",
         .title = Tr::tr("Screen Quad"),
         .help = Tr::tr("A rectangle fixed to the screen, at first all of it. No "
                        "transform, clip plane or light reaches it."),
         .parameters = onScreen(
             param::vector("size", {2, 2}, Tr::tr("2 is the whole width or height."), 0.05)),
         .summary =
             [](const Summary& s) {
                 return s.changed("size") ? s["size"] : Tr::tr("whole screen");
             },
         .geometry =
             [](const Arguments& a) {
                 // A vertex stage that takes no matrix expects corners at -1 and 1.
                 const bool wide = a.frame().hasPrograms;
                 Numbers size = a.numbers("size");
                 for (Number& side : size)
                     side = a.compute("MULTIPLY", side, wide ? 0.5 : 1);
                 return leaf(a, {.name = wide ? "screenSquare" : "square"},
                             {join(a.numbers("center"), {screenZ(a)}), {0, 0, 0}, join(size, {1})},
                             Space::Screen, true);
             }});
}

NodeType screenDisc()
{
    return geometryNode(
        {.name = "screenDisc",
         .title = Tr::tr("Screen Disc"),
         .help =
             Tr::tr("A circle fixed to the screen. No transform, clip plane or light reaches it."),
         .parameters =
             onScreen(param::real("radius", 0.5, Tr::tr("1 is half the screen's height."), 0.05)),
         .summary = [](const Summary& s) { return Tr::tr("radius %1").arg(s["radius"]); },
         .geometry =
             [](const Arguments& a) {
                 const Number height = a.compute("MULTIPLY", a["radius"], 2);
                 const Number width =
                     a.compute("MULTIPLY", height,
                               a.compute("DIVIDE", Expressions::height(), Expressions::width()));
                 return leaf(
                     a, {.name = "disc"},
                     {join(a.numbers("center"), {screenZ(a)}), {0, 0, 0}, {width, height, 1}},
                     Space::Screen, true);
             }});
}

NodeType group()
{
    return geometryNode(
        {.name = types::group,
         .title = Tr::tr("Group"),
         .help = Tr::tr("Several pieces of geometry, drawn in the order of their wires."),
         .geometry = [](const Arguments&) { return Geometry{}; }},
        {{.name = ports::items, .wire = Wire::Geometry, .takesList = true}});
}

NodeType transform()
{
    return geometryNode(
        {.name = "transform",
         .title = Tr::tr("Transform"),
         .help = Tr::tr("Its geometry sized, then rotated, then moved."),
         .glCall = "glTranslatef, glRotatef, glScalef",
         .parameters = placing(),
         .summary = [](const Summary& s) { return Tr::tr("at %1").arg(s["position"]); },
         .geometry = [](const Arguments& a) { return Geometry{.placement = placementOf(a)}; }},
        {{ports::geometry, Wire::Geometry}});
}

NodeType shadowVolume()
{
    return geometryNode(
        {.name = "shadowVolume",
         .title = Tr::tr("Shadow Volume"),
         .help = Tr::tr(
             "The surface round the space that its geometry hides from a light, facing outwards."),
         .parameters =
             {param::lightIndex(),
              param::toggle(
                  "capped", true,
                  Tr::tr("Closes both ends, as z-fail counting needs. Off gives only the sides.")),
              param::real("length", 40, Tr::tr("How far it reaches from the geometry."), 1)},
         .summary =
             [](const Summary& s) {
                 return (s.on("capped") ? Tr::tr("capped, light %1") : Tr::tr("sides, light %1"))
                     .arg(s["light"]);
             },
         .geometry =
             [](const Arguments& a) {
                 return Geometry{.volume = Volume{noNode, a["light"], a.on("capped"), a["length"]}};
             }},
        {{ports::geometry, Wire::Geometry}});
}

} // namespace

std::vector<NodeType> geometryNodes()
{
    return {mesh(),       model(),   group(),    transform(), planeQuad(),   screenQuad(),
            screenDisc(), contour(), vertices(), arrays(),    shadowVolume()};
}

} // namespace frisket
