// Each benchmark times the product and a baseline in turn, in one run, and prints their ratio.
#pragma once

#include <QString>

#include <functional>

namespace frisket::bench {

/// The median milliseconds of each piece of work. They take turns, after one round to warm up.
[[nodiscard]] std::vector<double> timeInTurn(int rounds,
                                             const std::vector<std::function<void()>>& works);

void report(const QString& what, double milliseconds, const QString& baseline,
            double baselineMilliseconds);

void history();
void drag();
void model();
void canvas();
void frame();
void grading();

} // namespace frisket::bench
