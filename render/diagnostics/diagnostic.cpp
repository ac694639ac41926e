#include "diagnostics/diagnostic.h"

#include "base/language.h"
#include "base/tr.h"

namespace frisket {
namespace {

struct Kind {
    Severity severity;
    QString why;
    QString remedy;
    bool restsOnGeometry = false;
};

std::map<QString, Kind> makeKinds()
{
    using enum Severity;
    return {
        {"cannot-run",
         {Error, Tr::tr("So nothing is drawn."), Tr::tr("Undo the edit, or change that node.")}},
        {"not-checked",
         {Warning, Tr::tr("So the graph may have mistakes that aren't listed."),
          Tr::tr("Run frisket check on the saved file.")}},
        {"no-output",
         {Warning, Tr::tr("Until there is one, the longest run of steps is drawn."),
          Tr::tr("Wire the last step to an Output node.")}},
        {"no-steps",
         {Warning, Tr::tr("Only the steps that lead to the output run."),
          Tr::tr("Wire the last step to it.")}},
        {"no-geometry",
         {Warning, Tr::tr("So it draws nothing."),
          Tr::tr("Wire a mesh or a group to its geometry input.")}},
        {"bad-asset",
         {Error, Tr::tr("Its last good version, or a placeholder, stands in for it."),
          Tr::tr("Choose the file again, or put it back.")}},
        {"model-differs",
         {Note, Tr::tr("So it may not look as it does in its author's tool."),
          Tr::tr("If that matters, bake the look into its base texture, and export it again with "
                 "its files.")}},
        {"unblended-model",
         {Note, Tr::tr("GL blends only when it is told to, so that material is drawn solid."),
          Tr::tr("Add a Blend node to the pass's chain."), true}},
        {"unreachable",
         {Note, Tr::tr("So it has no effect."), Tr::tr("Wire it in, or delete it.")}},
        {"no-stencil-buffer",
         {Error,
          Tr::tr("Without one, GL passes every stencil test and stores nothing, with no error."),
          Tr::tr("Ask for 8 stencil bits when the window is made.")}},
        {"masked-clear",
         {Warning, Tr::tr("glClear obeys the write masks, so the last frame's values stay."),
          Tr::tr("Open the mask before the clear.")}},
        {"uncleared-stencil",
         {Warning,
          Tr::tr("After a swap a window's buffers are undefined. They often hold what earlier "
                 "frames left, which shows as soon as anything moves."),
          Tr::tr("Clear the stencil before its first use.")}},
        {"never-passes",
         {Warning, Tr::tr("So the pass draws nothing."),
          Tr::tr("Test for a value that is there, or write the one that is tested for.")}},
        {"write-while-disabled",
         {Warning, Tr::tr("GL runs no stencil op while the test is disabled."),
          Tr::tr("Enable the test, with func ALWAYS to write everywhere.")}},
        {"untested-mark",
         {Note, Tr::tr("So the mark confines nothing."),
          Tr::tr("Give a later pass a Stencil Func that compares, such as EQUAL.")}},
        {"no-effect",
         {Warning,
          Tr::tr("GL writes depth only while the depth test is on, and stencil only through an op "
                 "and the write mask."),
          Tr::tr("Let it write something. To write depth everywhere, turn the test on with func "
                 "ALWAYS.")}},
        {"partial-color-mask",
         {Warning,
          Tr::tr("Masking alpha doesn't make it transparent: red, green and blue are still drawn."),
          Tr::tr("Mask all four channels.")}},
        {"mirror-winding",
         {Warning,
          Tr::tr("A mirror reverses each triangle's winding, so GL takes fronts for backs."),
          Tr::tr("Set the front face to CW for this pass.")}},
        {"lights-not-mirrored",
         {Warning, Tr::tr("So the reflection is lit from the wrong side."),
          Tr::tr("Place the lights after the mirroring transform.")}},
        {"unclipped-mirror",
         {Warning, Tr::tr("What lies behind the mirror is reflected out in front of it."),
          Tr::tr("Clip at the mirror's plane.")}},
        {"depth-hides",
         {Warning,
          Tr::tr("A reflection lies behind its mirror, so the mirror's own depth hides it."),
          Tr::tr("Don't write depth while marking, or reset the depth under the mark.")}},
        {"blend-no-effect",
         {Warning, Tr::tr("So each fragment simply replaces what is under it."),
          Tr::tr("Use SRC_ALPHA and ONE_MINUS_SRC_ALPHA, with an alpha below 1.")}},
        {"double-blend",
         {Warning,
          Tr::tr("Its triangles overlap once flattened, and each one darkens the pixel again."),
          Tr::tr("Test the stencil with EQUAL and change it on passing, so that each pixel is "
                 "drawn once.")}},
        {"transparent-mask",
         {Warning,
          Tr::tr("A fragment marks the stencil whatever its alpha, so the whole shape is marked."),
          Tr::tr("Discard the see-through fragments with an alpha test.")}},
        {"shader-error",
         {Error, Tr::tr("The last version that compiled is drawn instead."),
          Tr::tr("Mend that line.")}},
        {"loop-stopped",
         {Warning,
          Tr::tr("The editor bounds loops so that it can't hang. Exported code and frisket render "
                 "don't, so they may hang or draw something else."),
          Tr::tr("Make sure that this loop, and any loop round it, can end.")}},
        {"incomplete-framebuffer",
         {Error, Tr::tr("GL refuses every clear, draw and blit that uses it."),
          Tr::tr("Give it an attachment, and all of its attachments one number of samples.")}},
        {"feedback-loop",
         {Error, Tr::tr("GL leaves the result undefined, and WebGL refuses the draw."),
          Tr::tr("Read a copy, or let two framebuffers take turns.")}},
        {"read-before-drawn",
         {Warning,
          Tr::tr("So it finds zeros in the first frame, and later whatever the frame before left."),
          Tr::tr("Unless that is meant, draw into it first.")}},
        {"unread-framebuffer",
         {Warning, Tr::tr("So it never reaches the window."),
          Tr::tr("Read it with a Sampler, or copy it with a Blit.")}},
        {"blit-refused",
         {Error, Tr::tr("Frisket copies nothing."),
          Tr::tr(
              "Change the blit or a framebuffer, or copy with a pass that samples the texture.")}},
        {"blit-ignored",
         {Warning, Tr::tr("GL leaves that buffer out, with no error."),
          Tr::tr("Give both sides that buffer.")}},
        {"unfed-uniform",
         {Warning, Tr::tr("GL makes such a number 0, and a sampler with no texture gives black."),
          Tr::tr("Set them in the Inspector, or with a Uniforms or a Sampler node.")}},
        {"unfed-attribute",
         {Warning, Tr::tr("Each vertex gets (0, 0, 0, 1) for them."),
          Tr::tr("Meshes have a position, a normal, a uv and a colour: choose one in the "
                 "Inspector.")}},
        {"unwritten-input",
         {Warning,
          Tr::tr("Some drivers refuse to link that, and others leave the value undefined."),
          Tr::tr("Give the node its vertex stage. The built-in one gives vPosition, vNormal, vUv "
                 "and vColor.")}},
        {"uniform-mismatch",
         {Warning, Tr::tr("GL would refuse the call. Frisket sets the numbers that fit."),
          Tr::tr("Give it a value of its own type.")}},
        {"sampler-mismatch",
         {Error, Tr::tr("What it reads is black or undefined."),
          Tr::tr("Change the uniform's type or the Sampler node.")}},
        {"no-such-uniform",
         {Note, Tr::tr("GL ignores a value for a name that the program lacks."),
          Tr::tr("Check its spelling, or remove it.")}},
        {"ignored-state",
         {Warning,
          Tr::tr("Core GL leaves this to shaders, and the pass's program doesn't do it."),
          {}}},
        {"unwritten-attachment",
         {Warning,
          Tr::tr("GL leaves the others undefined where it draws, and WebGL refuses the draw."),
          Tr::tr("Give the fragment stage an output for each, or draw into a framebuffer with "
                 "fewer.")}},
        {"leaves-nothing",
         {Warning,
          {},
          Tr::tr("Click a pixel where it should be to see each fragment's fate."),
          true}},
        {"marks-nothing",
         {Warning, Tr::tr("So that test can't tell this shape from the rest."),
          Tr::tr("Write a value that differs from the stored one, with the op for the outcome that "
                 "happens.")}},
        {"rejects-nothing",
         {Warning, Tr::tr("So it confines nothing."),
          Tr::tr("Compare with the value that was marked, and clear to another."), true}},
        {"drawn-over",
         {Warning,
          {},
          Tr::tr("Draw it later, or keep later passes off it with depth or the stencil."),
          true}},
        {"uncleared-buffer",
         {Warning,
          Tr::tr("So the picture depends on earlier frames, and after a swap a window's buffers "
                 "are undefined."),
          Tr::tr("Clear all of it at the start of each frame."), true}},
        {"ref-outside-mask",
         {Warning,
          Tr::tr("GL ANDs ref with the read mask when it compares, and with the write mask when it "
                 "writes."),
          Tr::tr("Use a ref whose bits are in the mask.")}},
        {"neglected-face",
         {Warning, Tr::tr("A flat shape that winds the other way has only back faces."),
          Tr::tr("Set the state for FRONT_AND_BACK, or cull that face."), true}},
        {"z-fighting",
         {Warning, Tr::tr("Two surfaces in one plane get depths that differ by rounding."),
          Tr::tr("Pull the marker forward with a polygon offset."), true}},
        {"unclipped-portal",
         {Warning, Tr::tr("What stands behind the exit is drawn in the opening."),
          Tr::tr("Clip at the exit's plane."), true}},
        {"camera-in-volume",
         {Warning,
          Tr::tr("The face through which a ray enters is behind the camera, so every count is off "
                 "by one."),
          Tr::tr("Count on failing the depth test instead (z-fail), with a capped volume."), true}},
        {"count-wraps",
         {Warning, Tr::tr("A count that wraps round to 0 reads as outside."),
          Tr::tr("Give the count more bits, or draw fewer layers at once."), true}},
        {"count-left-over",
         {Warning, Tr::tr("The two counts add up, so the next test passes in the wrong places."),
          Tr::tr(
              "Clear the stencil between them, or let the cover pass zero every bit of the count."),
          true}},
        {"counted-twice",
         {Warning, Tr::tr("So the overlap is left as a hole."),
          Tr::tr("Increment only where the stencil still has its earlier value, or mark with "
                 "REPLACE."),
          true}},
        {"volume-clipped",
         {Warning,
          Tr::tr("The faces that are cut off go uncounted, so the count is wrong behind them."),
          Tr::tr("Clamp depth, or move the far plane beyond the volume."), true}},
        {"count-not-from-zero",
         {Warning, Tr::tr("So it passes outside the shape too."),
          Tr::tr("Clear the stencil to 0, or test against the value that it is cleared to."),
          true}},
        {"alpha-twice",
         {Warning,
          Tr::tr("So what is half see-through comes out too faint, or with a dark fringe."),
          Tr::tr("Blend into it with alpha factors ONE and ONE_MINUS_SRC_ALPHA, and blend it out "
                 "with the source factor ONE."),
          true}},
        {"first-not-nearest",
         {Warning, Tr::tr("The stencil rejects the nearer one before the depth test sees it."),
          Tr::tr("Draw the same geometry into depth alone first, and then test with LEQUAL."),
          true}},
        {"no-such-light",
         {Warning, Tr::tr("It doesn't shine, and shadows from it fall straight down."),
          Tr::tr("Add the light in the Scene panel, or name another.")}},
        {"unpaired-repeat",
         {Warning,
          Tr::tr("A Repeat with no end runs on to the output, and an end with no Repeat does "
                 "nothing."),
          Tr::tr("Wire a Repeat before the steps and an End Repeat after them.")}},
        {"ref-clamped",
         {Warning, Tr::tr("GL clamps ref to 0..255; it doesn't wrap it."),
          Tr::tr("Keep ref within 0..255.")}},
        {"mask-high-bits",
         {Warning, Tr::tr("The stencil has 8 bits, so the higher ones do nothing."),
          Tr::tr("Write the mask in hex, or in binary with 0b in front.")}},
        {"open-mesh",
         {Warning,
          Tr::tr("A ray through a hole meets a front with no back, or the reverse, and the count "
                 "stays wrong."),
          Tr::tr("Close the mesh, or use one that is closed.")}},
        {"not-a-call",
         {Warning, Tr::tr("A function's name alone is a statement that does nothing."),
          Tr::tr("Add () after it.")}},
        {"ref-not-integer",
         {Warning, Tr::tr("The ref is an integer, so its fraction is dropped."),
          Tr::tr("Use a whole number from 0 to 255.")}},
        {"color-overridden",
         {Warning, Tr::tr("So the colour that is set here, alpha included, is never used."),
          Tr::tr("Take glColor out of the list.")}},
        {"gl-error",
         {Warning, Tr::tr("GL ignores the call, and says so only through glGetError."), {}}},
        {"capture-differs",
         {Note,
          Tr::tr("So the graph's other findings may not hold for the program, and are only notes."),
          {}}},
        {"not-understood", {Note, {}, {}}},
        {"not-run", {Note, Tr::tr("So its lines are ignored."), {}}},
        {"assumed", {Note, {}, {}}},
        {"branch", {Note, {}, {}}},
        {"stand-in", {Note, {}, {}}},
        {"query", {Note, {}, {}}},
        {"faces-differ",
         {Note,
          Tr::tr("OpenGL allows that, but WebGL, given a stencil buffer, would refuse the draw."),
          Tr::tr(
              "For WebGL, give both faces the same ref and masks, or draw them in two passes.")}}};
}

const std::map<QString, Kind>& kinds()
{
    return perLanguage<makeKinds>();
}

} // namespace

Fix together(const QString& title, std::vector<Fix> fixes)
{
    return {title, [fixes = std::move(fixes)](EditBuilder& edit) {
                for (const Fix& fix : fixes)
                    fix.make(edit);
            }};
}

Diagnostic diagnostic(const QString& code, const QString& node, const QString& what,
                      std::optional<Fix> fix)
{
    const Kind& kind = kinds().at(code);
    return {code, kind.severity,       node, what, kind.why, kind.remedy, std::move(fix),
            0,    kind.restsOnGeometry};
}

QStringList diagnosticCodes()
{
    QStringList codes;
    for (const auto& [code, kind] : kinds())
        codes << code;
    return codes;
}

std::vector<Diagnostic> byGravity(const std::vector<Diagnostic>& findings)
{
    // Not stable_sort: libstdc++ 12's calls a deprecated function, which fails clang-tidy.
    std::multimap<std::pair<Severity, int>, const Diagnostic*> order;
    for (const Diagnostic& finding : findings)
        order.insert({{finding.severity, finding.line}, &finding});
    std::vector<Diagnostic> sorted;
    for (const auto& [place, finding] : order)
        sorted.push_back(*finding);
    return sorted;
}

QString severityCode(Severity severity)
{
    return severity == Severity::Error     ? "error"
           : severity == Severity::Warning ? "warning"
                                           : "note";
}

} // namespace frisket
