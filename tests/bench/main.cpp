#include "bench/bench.h"
#include "support/editor_driver.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace frisket::bench {

std::vector<double> timeInTurn(int rounds, const std::vector<std::function<void()>>& works)
{
    std::vector<std::vector<double>> times(works.size());
    for (int round = -1; round < rounds; ++round) {
        for (std::size_t i = 0; i < works.size(); ++i) {
            QElapsedTimer timer;
            timer.start();
            works[i]();
            if (round >= 0)
                times[i].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& each : times) {
        std::ranges::sort(each);
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

void report(const QString& what, double milliseconds, const QString& baseline,
            double baselineMilliseconds)
{
    std::printf("| %s | %.2f ms | %s | %.2f ms | %.2f |\n", qPrintable(what), milliseconds,
                qPrintable(baseline), baselineMilliseconds, milliseconds / baselineMilliseconds);
    std::fflush(stdout);
}

} // namespace frisket::bench

int main(int argc, char** argv)
{
    using namespace frisket;
    test::EditorDriver::prepare();
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    std::puts("| What | Time | Baseline | Time | Ratio |\n|---|---|---|---|---|");
    for (const auto& [name, run] : {std::pair{"canvas", &bench::canvas},
                                    {"frame", &bench::frame},
                                    {"history", &bench::history},
                                    {"drag", &bench::drag},
                                    {"model", &bench::model},
                                    {"grading", &bench::grading}}) {
        if (wanted.empty() || wanted.contains(name))
            run();
    }
}
