#include "nodes/describe.h"

namespace frisket {
namespace {

constexpr const char* operations = settingTypes::stencilOp.names;

Parameter face()
{
    return param::choice("face", "FRONT_AND_BACK", settingTypes::face.names,
                         Tr::tr("The faces that get this setting. The other keeps its own."));
}

QString faceLine(const Summary& s)
{
    return s.changed("face") ? '\n' + Tr::tr("%1 faces").arg(s["face"]) : QString();
}

void setFaces(const Arguments& a, ChainEditor& chain, Setting first, const Numbers& values)
{
    if (a.text("face") != "BACK")
        chain.set(argumentsOf(first), values);
    if (a.text("face") != "FRONT")
        chain.set(argumentsOf(onFace(first, Face::Back)), values);
}

NodeType stencilFunc()
{
    return {
        .name = "stencilFunc",
        .title = Tr::tr("Stencil Func"),
        .category = Tr::tr("Stencil"),
        .help = Tr::tr("A fragment passes if (ref & mask) func (stored & mask). This node also "
                       "turns the test on, which in GL takes glEnable(GL_STENCIL_TEST)."),
        .glCall = "glStencilFunc, glStencilFuncSeparate",
        .parameters = {face(),
                       param::choice("func", "ALWAYS", settingTypes::comparison.names,
                                     Tr::tr("The comparison, with ref on its left: LESS means "
                                            "ref < stored.")),
                       param::integer("ref", 0,
                                      Tr::tr("The value to compare, and the one that REPLACE "
                                             "writes. GL clamps it to 0..255.")),
                       param::mask("mask", Tr::tr("The bits that take part in the comparison."))},
        .summary =
            [](const Summary& s) {
                return s["func"] + ' ' + s["ref"] + (s.changed("mask") ? " & " + s["mask"] : "") +
                       faceLine(s);
            },
        .apply =
            [](const Arguments& a, ChainEditor& chain) {
                chain.set(Setting::StencilTest, 1);
                setFaces(a, chain, Setting::Func, {a["func"], a["ref"], a["mask"]});
            }};
}

NodeType stencilOp()
{
    return {.name = "stencilOp",
            .title = Tr::tr("Stencil Op"),
            .category = Tr::tr("Stencil"),
            .help =
                Tr::tr("Says what each outcome of the tests does to the stored value. This node "
                       "also turns the test on, which in GL takes glEnable(GL_STENCIL_TEST)."),
            .glCall = "glStencilOp, glStencilOpSeparate",
            .parameters = {face(),
                           param::choice("fail", "KEEP", operations,
                                         Tr::tr("When the stencil test fails.")),
                           param::choice("depthFail", "KEEP", operations,
                                         Tr::tr("When it passes and the depth test fails.")),
                           param::choice("pass", "KEEP", operations,
                                         Tr::tr("When both pass, or the depth test is off."))},
            .summary =
                [](const Summary& s) {
                    return Tr::tr("fail: %1\nz-fail: %2\npass: %3")
                               .arg(s["fail"], s["depthFail"], s["pass"]) +
                           faceLine(s);
                },
            .apply =
                [](const Arguments& a, ChainEditor& chain) {
                    chain.set(Setting::StencilTest, 1);
                    setFaces(a, chain, Setting::FailOp, {a["fail"], a["depthFail"], a["pass"]});
                }};
}

NodeType stencilMask()
{
    return {
        .name = "stencilMask",
        .title = Tr::tr("Stencil Mask"),
        .category = Tr::tr("Stencil"),
        .help = Tr::tr("Chooses the stencil bits that ops and clears may change."),
        .glCall = "glStencilMask, glStencilMaskSeparate",
        .parameters = {face(), param::mask("mask", Tr::tr("The bits that can be written."))},
        .summary = [](const Summary& s) { return Tr::tr("write %1").arg(s["mask"]) + faceLine(s); },
        .apply = [](const Arguments& a,
                    ChainEditor& chain) { setFaces(a, chain, Setting::WriteMask, {a["mask"]}); }};
}

NodeType stencilTest()
{
    return {.name = "stencilTest",
            .title = Tr::tr("Stencil Test"),
            .category = Tr::tr("Stencil"),
            .help = Tr::tr("Switches the stencil test. While it is off, no op writes either."),
            .glCall = "glEnable(GL_STENCIL_TEST)",
            .parameters = {param::toggle("enabled", true, Tr::tr("Whether the test runs."))},
            .summary = [](const Summary& s) { return Tr::tr("stencil test %1").arg(s["enabled"]); },
            .apply = [](const Arguments& a,
                        ChainEditor& chain) { chain.set(Setting::StencilTest, a["enabled"]); }};
}

} // namespace

std::vector<NodeType> stencilNodes()
{
    return {stencilFunc(), stencilOp(), stencilMask(), stencilTest()};
}

} // namespace frisket
