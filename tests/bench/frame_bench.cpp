#include "bench/bench.h"
#include "bench/by_hand.h"
#include "gl/set_state.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "support/studio.h"

namespace frisket::bench {

void frame()
{
    inOwnContext([] {
        for (const QString effect : {"floor-reflection", "shadow-z-fail"}) {
            const Graph graph = loadGraph(effectPath(effect));
            const Program program(graph);
            Assets assets;
            Executor executor;
            const Shot shot{program, assets, {graph.scene}};
            const fx::Target target = makeTarget(shot.view);
            const auto whole = [](const std::function<void()>& draw) {
                return [draw] {
                    setState(State::initial());
                    draw();
                    finishDrawing();
                };
            };
            const std::vector<std::function<void()>> works{whole([&] { executor.run(shot); }),
                                                           whole(drawnByHand(effect, shot))};
            std::vector<QImage> pictures;
            for (const auto& work : works) {
                work();
                pictures.push_back(Picture(target).colorImage());
            }
            if (test::agreement(pictures[0], pictures[1], 2) < 0.9995)
                qFatal("the baseline draws another picture");
            const std::vector<double> times = timeInTurn(101, works);
            report("The executor's frame of " + effect, times[0], "By hand in plain GL", times[1]);
        }
    });
}

} // namespace frisket::bench
