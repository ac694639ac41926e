#include "catalogue/describe.h"

namespace frisket {
namespace {

constexpr const char* factors =
    "ZERO ONE SRC_COLOR ONE_MINUS_SRC_COLOR DST_COLOR ONE_MINUS_DST_COLOR SRC_ALPHA "
    "ONE_MINUS_SRC_ALPHA DST_ALPHA ONE_MINUS_DST_ALPHA CONSTANT_COLOR ONE_MINUS_CONSTANT_COLOR "
    "CONSTANT_ALPHA ONE_MINUS_CONSTANT_ALPHA SRC_ALPHA_SATURATE";
constexpr const char* equations = "FUNC_ADD FUNC_SUBTRACT FUNC_REVERSE_SUBTRACT MIN MAX";

NodeType colorMask()
{
    return {.name = "colorMask",
            .title = Tr::tr("Colour Mask"),
            .category = Tr::tr("Raster"),
            .help = Tr::tr("Chooses the colour channels that draws and clears may change. With all "
                           "four off, a pass marks the stencil unseen."),
            .glCall = "glColorMask",
            .parameters = {param::toggle("red", true, Tr::tr("Write red.")),
                           param::toggle("green", true, Tr::tr("Write green.")),
                           param::toggle("blue", true, Tr::tr("Write blue.")),
                           param::toggle("alpha", true, Tr::tr("Write alpha."))},
            .summary =
                [](const Summary& s) {
                    QStringList open;
                    for (const QString channel : {"red", "green", "blue", "alpha"}) {
                        if (s.on(channel))
                            open << channel.left(1).toUpper();
                    }
                    return open.empty() ? Tr::tr("write no colour")
                                        : Tr::tr("write %1").arg(open.join(' '));
                },
            .apply =
                [](const Arguments& a, ChainEditor& chain) {
                    chain.setAll(Setting::WriteRed, {a["red"], a["green"], a["blue"], a["alpha"]});
                }};
}

NodeType depth()
{
    return {
        .name = "depth",
        .title = Tr::tr("Depth"),
        .category = Tr::tr("Raster"),
        .help = Tr::tr("Sets the depth test. While the test is off, depth is not written either."),
        .glCall = "glEnable(GL_DEPTH_TEST), glDepthFunc, glDepthMask, glDepthRange",
        .parameters =
            {param::toggle("test", true, Tr::tr("Whether the test runs.")),
             param::choice("func", "LESS", param::comparisons,
                           Tr::tr("The comparison, with the fragment's depth on its left "
                                  "(glDepthFunc).")),
             param::toggle("write", true, Tr::tr("Whether depth is written (glDepthMask).")),
             param::toggle("clamp", false,
                           Tr::tr("Clamps depth instead of clipping at the near and far planes "
                                  "(GL_DEPTH_CLAMP).")),
             param::vector("range", {0, 1},
                           Tr::tr("The depths that near and far map to (glDepthRange)."))},
        .summary =
            [](const Summary& s) {
                QString text =
                    s.on("test") ? Tr::tr("depth %1").arg(s["func"]) : Tr::tr("depth test off");
                QStringList more;
                if (!s.on("write"))
                    more << Tr::tr("no write");
                if (s.on("clamp"))
                    more << Tr::tr("clamp");
                if (s.changed("range"))
                    more << Tr::tr("range %1").arg(s["range"]);
                return text + '\n' + more.join(", ");
            },
        .apply =
            [](const Arguments& a, ChainEditor& chain) {
                chain.setAll(Setting::DepthTest, {a["test"], a["func"], a["write"], a["clamp"]});
                chain.setAll(Setting::DepthNear, a.numbers("range"));
            }};
}

NodeType cull()
{
    return {
        .name = "cull",
        .title = Tr::tr("Cull"),
        .category = Tr::tr("Raster"),
        .help = Tr::tr("Drops triangles by the way they face. A mirroring transform swaps front "
                       "and back, as it does in GL."),
        .glCall = "glCullFace, glFrontFace",
        .parameters = {param::choice("face", "BACK", "BACK FRONT FRONT_AND_BACK NONE",
                                     Tr::tr("The faces to drop (glCullFace).")),
                       param::choice("frontFace", "CCW", "CCW CW",
                                     Tr::tr("The winding that counts as front, for the stencil "
                                            "too (glFrontFace)."))},
        .summary =
            [](const Summary& s) {
                return Tr::tr("cull %1").arg(s["face"]) + '\n' +
                       (s.changed("frontFace") ? Tr::tr("front is %1").arg(s["frontFace"]) : "");
            },
        .apply =
            [](const Arguments& a, ChainEditor& chain) {
                const bool culls = a.text("face") != "NONE";
                chain.set(Setting::Cull, culls);
                if (culls)
                    chain.set(Setting::CullFace, a["face"]);
                chain.set(Setting::FrontFace, a["frontFace"]);
            }};
}

NodeType blend()
{
    return {
        .name = "blend",
        .title = Tr::tr("Blend"),
        .category = Tr::tr("Raster"),
        .help = Tr::tr("Mixes a fragment's colour with the stored one: fragment × src, equation, "
                       "stored × dst."),
        .glCall = "glBlendFunc, glBlendEquation, glBlendColor",
        .parameters =
            {param::toggle("enabled", true, Tr::tr("Whether to blend.")),
             param::choice("src", "SRC_ALPHA", factors, Tr::tr("The fragment's factor.")),
             param::choice("dst", "ONE_MINUS_SRC_ALPHA", factors,
                           Tr::tr("The stored colour's factor.")),
             param::choice("equation", "FUNC_ADD", equations,
                           Tr::tr("How the two are joined. MIN and MAX ignore the factors.")),
             param::following("srcAlpha", "src", factors,
                              Tr::tr("The fragment's factor for alpha (glBlendFuncSeparate).")),
             param::following("dstAlpha", "dst", factors,
                              Tr::tr("The stored factor for alpha (glBlendFuncSeparate).")),
             param::following("equationAlpha", "equation", equations,
                              Tr::tr("The equation for alpha (glBlendEquationSeparate).")),
             param::color("constant", {0, 0, 0, 0},
                          Tr::tr("The colour of the CONSTANT factors (glBlendColor)."))},
        .summary =
            [](const Summary& s) {
                if (!s.on("enabled"))
                    return Tr::tr("blending off");
                return QString(s["src"] + '\n' + s["dst"] + '\n' +
                               (s.changed("equation") ? s["equation"] : ""))
                    .replace("ONE_MINUS_", "1 − ");
            },
        .apply =
            [](const Arguments& a, ChainEditor& chain) {
                chain.setAll(Setting::Blend, {a["enabled"], a["src"], a["dst"], a["srcAlpha"],
                                              a["dstAlpha"], a["equation"], a["equationAlpha"]});
                chain.setAll(Setting::BlendRed, a.numbers("constant"));
            }};
}

} // namespace

std::vector<NodeType> rasterNodes()
{
    return {colorMask(), depth(), cull(), blend()};
}

} // namespace frisket
