// A window round the effect.
#include "demo.h"
#include "effect_widget.h"

#include <QApplication>
#include <QImage>

#include <stdexcept>

namespace {

void showWindow(const Options& options)
{
    EffectWidget widget;
    widget.setWindowTitle(sceneTitle);
    widget.resize(options.width, options.height);
    widget.setTime(options.time, true);
    widget.show();
    QApplication::exec();
}

void takeScreenshot(const Options& options)
{
    EffectWidget widget;
    widget.resize(options.width, options.height);
    widget.setTime(options.time, false);
    // Each grab draws a frame.
    if (widget.grabFramebuffer().isNull())
        throw std::runtime_error("can't make a context with OpenGL 3.3");
    const QImage image = widget.grabFramebuffer().convertToFormat(QImage::Format_RGBA8888);
    saveScreenshot(options, {image.bits(), image.bits() + image.sizeInBytes()},
                   widget.grabStencil());
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0"); // --size is in the screen's own pixels.
    qunsetenv("QT_SCALE_FACTOR");
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    return runDemo(argc, argv, showWindow, takeScreenshot);
}
