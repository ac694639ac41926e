// The least that a program with a QOpenGLWidget can do: clear it, to the floor reflection's sky.
#include <QApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>

namespace {

class EmptyWindow : public QOpenGLWidget {
protected:
    void paintGL() override
    {
        context()->functions()->glClearColor(0.74F, 0.87F, 0.99F, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
};

} // namespace

int main(int argc, char** argv)
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.resize(1680, 980); // As the editor's.
    window.show();
    return QApplication::exec();
}
