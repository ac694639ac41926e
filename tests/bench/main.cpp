#include "bench/bench.h"
#include "support/app/editor_driver.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace frisket;
    test::EditorDriver::prepare();
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    // The canvas comes first, as it reports the peak of the process's memory.
    const std::vector<std::pair<QString, bench::Work>> all{
        {"canvas", bench::canvas},     {"frame", bench::frame},         {"glow", bench::glow},
        {"deferred", bench::deferred}, {"uniforms", bench::uniforms},   {"vulkan", bench::vulkan},
        {"window", bench::window},     {"launch", bench::launch},       {"scaling", bench::scaling},
        {"history", bench::history},   {"histories", bench::histories}, {"checks", bench::checks},
        {"drag", bench::drag},         {"model", bench::model},         {"grading", bench::grading},
        {"capture", bench::capture},   {"edits", bench::edits},         {"typing", bench::typing},
        {"leaks", bench::leaks}};
    for (const QString& name : wanted) {
        if (std::ranges::count(all, name, [](const auto& each) { return each.first; }) == 0) {
            std::fprintf(stderr, "No benchmark is named \"%s\".\n", qPrintable(name));
            return 2;
        }
    }
    std::puts("| What | Measured | Baseline | Measured | Ratio |\n|---|---|---|---|---|");
    for (const auto& [name, run] : all) {
        if (wanted.empty() || wanted.contains(name))
            run();
    }
}
