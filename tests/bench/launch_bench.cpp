#include "bench/bench.h"
#include "support/core/sketch.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

namespace frisket::bench {
namespace {

/// Whether the floor reflection's sky is on the screen, along a row that crosses the picture.
bool skyIsUp()
{
    QScreen* screen = QGuiApplication::primaryScreen();
    const QImage row = screen->grabWindow(0, 0, 220, screen->size().width(), 1).toImage();
    int sky = 0;
    for (int x = 0; x < row.width(); ++x)
        sky += row.pixel(x, 0) == qRgb(189, 222, 252) ? 1 : 0;
    return sky > 50;
}

double timeToPicture(const QString& program)
{
    while (skyIsUp())
        QThread::msleep(10);
    QProcess process;
    const QDeadlineTimer deadline(30'000);
    const double time = millisecondsOf([&] {
        process.start(test::buildPath(program), {});
        while (!skyIsUp()) {
            if (process.waitForFinished(3) || process.state() == QProcess::NotRunning ||
                deadline.hasExpired())
                qFatal("%s showed no picture", qPrintable(program));
        }
    });
    process.kill();
    process.waitForFinished();
    return time;
}

} // namespace

void launch()
{
    const auto times = inTurn(
        21, [] { return timeToPicture("frisket"); },
        [] { return timeToPicture("tests/empty_window"); });
    report("Launch to the first picture on the screen", "An empty QOpenGLWidget", times);
}

} // namespace frisket::bench
