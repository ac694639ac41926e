#include "bench/bench.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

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

Pair typical(const std::vector<Pair>& rounds)
{
    std::vector<double> ratios;
    std::vector<double> baselines;
    for (const auto& [product, baseline] : rounds) {
        ratios.push_back(product / baseline);
        baselines.push_back(baseline);
    }
    return {median(ratios) * median(baselines), median(baselines)};
}

Pair inTurn(int rounds, const Measure& product, const Measure& baseline)
{
    std::vector<Pair> results(rounds + 1);
    for (Pair& result : results)
        result = {product(), baseline()};
    return typical({results.begin() + 1, results.end()});
}

Pair timeInTurn(int rounds, const Work& product, const Work& baseline)
{
    return inTurn(
        rounds, [&] { return millisecondsOf(product); }, [&] { return millisecondsOf(baseline); });
}

void report(const QString& what, const QString& baseline, Pair values, const char* unit)
{
    std::printf("| %s | %.2f %s | %s | %.2f %s | %.2f |\n", qPrintable(what), values.product, unit,
                qPrintable(baseline), values.baseline, unit, values.product / values.baseline);
    std::fflush(stdout);
}

} // namespace frisket::bench
