// Each benchmark measures the product and a baseline in turn, in one run, and prints their ratio.
#pragma once

#include <QString>

#include <functional>

namespace frisket::bench {

using Work = std::function<void()>;
using Measure = std::function<double()>;

struct Pair {
    double product;
    double baseline;
};

[[nodiscard]] double millisecondsOf(const Work& work);
[[nodiscard]] double median(std::vector<double> values);
/// The baseline's median, and that times the median of the rounds' ratios, so that a drift in the
/// machine's speed cancels out.
[[nodiscard]] Pair typical(const std::vector<Pair>& rounds);
/// What is typical of the two as they take turns, after one round to warm up.
[[nodiscard]] Pair inTurn(int rounds, const Measure& product, const Measure& baseline);
/// The same for the milliseconds that each piece of work takes.
[[nodiscard]] Pair timeInTurn(int rounds, const Work& product, const Work& baseline);

void report(const QString& what, const QString& baseline, Pair values, const char* unit = "ms");

void canvas();
void capture();
void checks();
void deferred();
void drag();
void edits();
void frame();
void glow();
void grading();
void histories();
void history();
void launch();
void leaks();
void model();
void scaling();
void typing();
void uniforms();
void vulkan();
void window();

} // namespace frisket::bench
