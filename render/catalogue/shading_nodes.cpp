#include "catalogue/describe.h"

namespace frisket {
namespace {

NodeType placeLights()
{
    return {
        .name = "placeLights",
        .title = Tr::tr("Place Lights"),
        .category = Tr::tr("Shading"),
        .help = Tr::tr("Puts the lights under the transforms upstream. Without it they stay "
                       "in the world, and a reflection is lit from the wrong side."),
        .glCall = "glLightfv(GL_POSITION)",
        .summary = [](const Summary&) { return Tr::tr("place lights here"); },
        .apply = [](const Arguments&, ChainEditor& chain) { chain.call(methods::placeLights); }};
}

NodeType color()
{
    return {.name = "color",
            .title = Tr::tr("Colour"),
            .category = Tr::tr("Shading"),
            .help = Tr::tr("Replaces the meshes' colour, alpha included."),
            .glCall = "glColor4f",
            .parameters = {param::color("color", {1, 1, 1, 1},
                                        Tr::tr("Red, green, blue and alpha, from 0 to 1."))},
            .summary = [](const Summary& s) { return s["color"]; },
            .apply = [](const Arguments& a,
                        ChainEditor& chain) { chain.call(methods::setColor, a.numbers("color")); }};
}

NodeType shading()
{
    return {
        .name = "shading",
        .title = Tr::tr("Shading"),
        .category = Tr::tr("Shading"),
        .help = Tr::tr("Switches lighting and textures."),
        .glCall = "glEnable(GL_LIGHTING), glEnable(GL_TEXTURE_2D), glLightModeli",
        .parameters = {param::toggle("lighting", true, Tr::tr("Off draws the plain colour.")),
                       param::toggle("texture", true, Tr::tr("Off ignores the meshes' textures.")),
                       param::toggle("twoSided", false,
                                     Tr::tr("Lights back faces with their normals reversed "
                                            "(GL_LIGHT_MODEL_TWO_SIDE)."))},
        .summary =
            [](const Summary& s) {
                return (s.on("lighting") ? Tr::tr("lit") : Tr::tr("unlit")) + '\n' +
                       (s.on("texture") ? "" : Tr::tr("no texture")) + '\n' +
                       (s.on("twoSided") ? Tr::tr("two-sided") : "");
            },
        .apply =
            [](const Arguments& a, ChainEditor& chain) {
                chain.call(methods::setLighting, {a["lighting"]});
                chain.call(methods::setTexturing, {a["texture"]});
                chain.call(methods::setTwoSided, {a["twoSided"]});
            }};
}

} // namespace

std::vector<NodeType> shadingNodes()
{
    return {color(), shading(), placeLights()};
}

} // namespace frisket
