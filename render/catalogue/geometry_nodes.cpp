#include "catalogue/describe.h"

namespace frisket {
namespace {

NodeType mesh()
{
    return {
        .name = "mesh",
        .title = Tr::tr("Mesh"),
        .category = Tr::tr("Geometry"),
        .help = Tr::tr("A plane, cube, sphere, torus, cylinder or cone. It is sized, then "
                       "rotated, then moved."),
        .glCall = "glDrawElements",
        .role = Role::Geometry,
        .inputs = {},
        .outputs = {{"geometry", Wire::Geometry}},
        .parameters =
            {param::choice("shape", "cube", "plane cube sphere torus cylinder cone",
                           Tr::tr("Each is centred and 1 across. The plane faces +Y, and the "
                                  "round shapes stand along Y.")),
             param::vector("size", {1, 1, 1}, Tr::tr("The scale along X, Y and Z.")),
             param::vector("rotation", {0, 0, 0}, Tr::tr("Degrees about X, then Y, then Z."), 5),
             param::vector("position", {0, 0, 0}, Tr::tr("Where its centre goes.")),
             param::color("color", {1, 1, 1, 1}, Tr::tr("Red, green, blue and alpha.")),
             param::real("specular", 0, Tr::tr("The strength of its highlight.")),
             param::path("texture", {"checker"},
                         Tr::tr("checker, or a PNG or JPEG file, relative to the graph."))},
        .summary = [](const Summary& s) { return s["shape"]; },
        .geometry =
            [](const Arguments& a) {
                return Geometry{Part{.shape = a.text("shape"),
                                     .texture = a.text("texture"),
                                     .color = a.numbers("color"),
                                     .specular = a["specular"],
                                     .placements = {{a.numbers("position"), a.numbers("rotation"),
                                                     a.numbers("size")}}}};
            }};
}

NodeType group()
{
    return {.name = "group",
            .title = Tr::tr("Group"),
            .category = Tr::tr("Geometry"),
            .help = Tr::tr("Several pieces of geometry, drawn in the order of their wires."),
            .role = Role::Geometry,
            .inputs = {{.name = "items", .wire = Wire::Geometry, .takesList = true}},
            .outputs = {{"geometry", Wire::Geometry}},
            .geometry = [](const Arguments&) { return Geometry{}; }};
}

} // namespace

std::vector<NodeType> geometryNodes()
{
    return {mesh(), group()};
}

} // namespace frisket
