#include "analysis/stencil_values.h"

#include "base/tr.h"

#include <runtime/numbers.h>

namespace frisket {
namespace {

ValueSet afterClear(const FlatStep& step, const ValueSet& before)
{
    const unsigned mask = step.state.stencil(Face::Front).writeMask & 0xFF;
    const auto written = static_cast<unsigned>(fx::toInt(step.state[Setting::ClearStencil])) & mask;
    ValueSet after = step.state.on(Setting::Scissor) ? before : ValueSet();
    for (unsigned value = 0; value < 256; ++value) {
        if (before[value])
            after.set(written | (value & ~mask));
    }
    return after;
}

/// A pixel may get any number of fragments, of either face.
ValueSet afterPass(const State& state, ValueSet values)
{
    const Compare depth =
        state.on(Setting::DepthTest) ? state.as<Compare>(Setting::DepthFunc) : Compare::Always;
    std::vector<StencilFace> faces;
    for (const Face face : state.faces())
        faces.push_back(state.stencil(face));
    std::vector<std::uint8_t> pending;
    for (int value = 0; value < 256; ++value) {
        if (values[value])
            pending.push_back(value);
    }
    while (!pending.empty()) {
        const std::uint8_t value = pending.back();
        pending.pop_back();
        for (const StencilFace& face : faces) {
            const auto reach = [&](bool possible, StencilOp op) {
                if (const std::uint8_t next = face.after(op, value); possible && !values[next]) {
                    values.set(next);
                    pending.push_back(next);
                }
            };
            const bool passes = face.passes(value);
            reach(!passes, face.fail);
            reach(passes && depth != Compare::Always, face.depthFail);
            reach(passes && depth != Compare::Never, face.pass);
        }
    }
    return values;
}

} // namespace

std::vector<ValueSet> possibleValues(const Frame& frame, const std::vector<FlatStep>& steps)
{
    std::vector<ValueSet> before(steps.size());
    const auto place = [&](FramebufferRef framebuffer) {
        return frame.depthOwner(framebuffer) + 1;
    };
    // What one frame leaves, the next may find.
    std::vector<ValueSet> start(frame.framebuffers.size() + 1, 1);
    for (std::vector<ValueSet> previous; start != previous;) {
        std::vector<ValueSet> all = previous = start;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const FlatStep& step = steps[i];
            ValueSet& values = all[place(step.target)];
            before[i] = values;
            if (step.step->clears(Buffer::Stencil))
                values = afterClear(step, values);
            else if (step.step->blit() && step.step->blit()->copies(Buffer::Stencil))
                values |= all[place(step.source)];
            else if (!step.parts.empty() && step.state.writesStencil())
                values = afterPass(step.state, values);
        }
        for (std::size_t i = 0; i < all.size(); ++i)
            start[i] |= all[i];
    }
    return before;
}

ValueSet passing(const StencilFace& face, const ValueSet& values)
{
    ValueSet result;
    for (int value = 0; value < 256; ++value)
        result[value] = values[value] && face.passes(value);
    return result;
}

QString toText(const ValueSet& values)
{
    QStringList runs;
    for (int first = 0; first < 256; ++first) {
        if (!values[first])
            continue;
        int last = first;
        while (last < 255 && values[last + 1])
            ++last;
        if (last - first < 2) {
            runs << QString::number(first);
        } else {
            runs << Tr::tr("%1 to %2").arg(first).arg(last);
            first = last;
        }
    }
    constexpr int mostNamed = 6;
    if (runs.size() > mostNamed + 2)
        return (runs.first(mostNamed) << "…" << runs.back()).join(", ");
    const QString final = runs.empty() ? QString() : runs.takeLast();
    return runs.empty() ? final : Tr::tr("%1 and %2").arg(runs.join(", "), final);
}

} // namespace frisket
