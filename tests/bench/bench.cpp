#include "bench/bench.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <malloc.h>

namespace frisket::bench {

double millisecondsOf(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Pair inTurn(int rounds, const Measure& product, const Measure& baseline)
{
    std::vector<double> ratios;
    std::vector<double> baselines;
    for (int round = -1; round < rounds; ++round) {
        const double value = product();
        const double against = baseline();
        if (round >= 0) {
            ratios.push_back(value / against);
            baselines.push_back(against);
        }
    }
    return {median(ratios) * median(baselines), median(baselines)};
}

Pair timeInTurn(int rounds, const Work& product, const Work& baseline)
{
    return inTurn(
        rounds, [&] { return millisecondsOf(product); }, [&] { return millisecondsOf(baseline); });
}

double heapMebibytes()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void report(const QString& what, const QString& baseline, Pair values, const char* unit)
{
    std::printf("| %s | %.2f %s | %s | %.2f %s | %.2f |\n", qPrintable(what), values.product, unit,
                qPrintable(baseline), values.baseline, unit, values.product / values.baseline);
    std::fflush(stdout);
}

} // namespace frisket::bench
