#include "analysis/touches.h"

#include "analysis/explain.h"

namespace frisket {

bool Touch::paints() const
{
    return layer.kind == Layer::Kind::Paint ? fate == Fate::Passed
                                            : fate >= Fate::Cleared && !layer.isSeeThrough;
}

std::vector<Touch> touchesAt(HistoryProbe& probe, const Drawn& drawn, QPoint pixel,
                             Attachment attachment, int until)
{
    constexpr std::size_t mostEvents = 2000;
    const Frame& frame = drawn.shot.compiled.frame;
    const std::vector<FlatStep>& steps = drawn.preview.steps();
    const History history = probe.trace(drawn.preview, drawn.shot, pixel, attachment, mostEvents);
    const std::vector<Layer> layers = layersOf(steps, frame, drawn.shot.assets);
    std::vector<Touch> touches;
    for (const Event& event : history.events) {
        if (event.step >= until)
            break;
        const FlatStep& step = steps[event.step];
        const QString object = step.isPass() ? frame.id(event.geometry) : QString();
        if (touches.empty() || touches.back().step != &step ||
            touches.back().layer.object != object) {
            const auto ofStep = std::ranges::equal_range(layers, event.step, {}, &Layer::step);
            touches.push_back(
                {.layer = *std::ranges::min_element(
                     ofStep, {}, [&](const Layer& each) { return each.object != object; }),
                 .fate = Fate::None,
                 .title = frame.nodes[step.step->node].name,
                 .step = &step,
                 .node = frame.id(step.step->node),
                 .before = event.before});
        }
        Touch& touch = touches.back();
        touch.after = event.after;
        touch.passes += event.fate == Fate::Passed ? 1 : 0;
        if (event.fate >= touch.fate) {
            touch.fate = event.fate;
            touch.event = event;
            touch.reason = toText(explain(event, step, frame, history));
        }
    }
    return touches;
}

} // namespace frisket
