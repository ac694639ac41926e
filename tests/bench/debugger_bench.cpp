#include "analysis/history.h"
#include "bench/bench.h"
#include "support/app/editor_driver.h"
#include "support/core/sketch.h"
#include "support/gl/studio.h"

namespace frisket::bench {
namespace {

/// The floor reflection of 22 overlapping tori: 2 × 22 × 2,304 = 101,376 triangles a frame.
Graph heavyReflection()
{
    Graph graph = test::plainReflection();
    std::vector<Source>& items = graph.nodes.at("objects").inputs.at("items");
    items.clear();
    for (int i = 0; i < 22; ++i) {
        Node ring = graph.nodes.at("ring");
        ring.id += QString::number(i);
        ring.params["position"] =
            Components{i % 5 * 1.4 - 2.8, 0.6, std::floor(i / 5.0) * 1.4 - 2.8};
        items.push_back({ring.id});
        graph.nodes[ring.id] = ring;
    }
    return graph;
}

} // namespace

void history()
{
    test::Studio studio;
    const Graph graph = heavyReflection();
    const CompiledGraph compiled(graph);
    const Shot shot{compiled, studio.assets, {graph.scene}};
    Preview preview;
    HistoryProbe probe;
    preview.draw(shot);

    std::vector<std::pair<std::size_t, QPoint>> pixels;
    for (int y = 200; y < 600; y += 40) {
        for (int x = 300; x < 1000; x += 40)
            pixels.emplace_back(probe.trace(preview, shot, {x, y}).events.size(), QPoint(x, y));
    }
    std::ranges::sort(pixels, {}, [](const auto& entry) { return entry.first; });
    for (const auto& pixel : {pixels[pixels.size() / 2], pixels.back()}) {
        const auto times = timeInTurn(
            21, [&] { (void)probe.trace(preview, shot, pixel.second); },
            [&] {
                preview.draw(shot);
                finishDrawing();
            });
        report(QString("History of a pixel with %1 events, 101,376 triangles").arg(pixel.first),
               "The frame at 1280×720", times);
    }
}

void drag()
{
    // Muting the clip plane gives the diagnostics experiments to run.
    Graph graph = heavyReflection();
    graph.nodes.at("belowFloor").muted = true;
    test::EditorDriver editor;
    editor.document.reset(graph);
    int turn = 0;
    const auto move = [&] {
        return millisecondsOf([&] {
            editor.document.edit({}, [&](EditBuilder& edit) {
                edit.setParameter("ring0", "rotation", Components{double(++turn), 0, 0});
            });
            QCoreApplication::processEvents();
        });
    };
    // Pausing for 160 ms lets an analysis start just before the move.
    std::vector<double> during;
    std::vector<double> idle;
    for (int round = 0; round < 15; ++round) {
        editor.settle();
        idle.push_back(move());
        QTest::qWait(160);
        during.push_back(move());
    }
    report("One move of a drag while diagnostics run, 101,376 triangles",
           "The same while they are idle", {median(during), median(idle)});
}

} // namespace frisket::bench
