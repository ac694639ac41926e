#include "analysis/step_costs.h"

#include "analysis/batches.h"
#include "gl/context.h"

#include <QElapsedTimer>

namespace frisket {

std::vector<StepCost> measureSteps(Preview& preview, const Shot& shot, int most)
{
    const RenderTargets& targets = preview.spare(shot);
    Queries times(Queries::Kind::Nanoseconds);
    Queries samples;
    std::vector<std::uint64_t> onTheClock;
    const int count = std::min(most, static_cast<int>(preview.steps().size()));
    for (int i = 0; i < count; ++i) {
        // A tiled renderer would otherwise work on several steps at once.
        finishDrawing();
        QElapsedTimer clock;
        clock.start();
        times.ask([&] {
            samples.ask([&] { preview.executor().run(preview.steps()[i], shot.assets, targets); });
            finishDrawing();
        });
        onTheClock.push_back(clock.nsecsElapsed());
    }
    // llvmpipe's timer gives a small part of the time that it took.
    const std::vector<std::uint64_t> nanoseconds =
        rendererName().startsWith("llvmpipe") ? onTheClock : times.answers();
    const std::vector<std::uint64_t> passed = samples.answers();
    std::vector<StepCost> costs;
    for (int i = 0; i < count; ++i)
        costs.push_back({static_cast<double>(nanoseconds[i]) / 1e6,
                         preview.steps()[i].isPass() ? passed[i] : 0});
    return costs;
}

} // namespace frisket
