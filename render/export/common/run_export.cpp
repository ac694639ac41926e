#include "export/common/run_export.h"

#include "base/error.h"
#include "base/files.h"
#include "base/numbers.h"
#include "base/system.h"
#include "base/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>
#include <QUrl>

namespace frisket {
namespace {

/// On PATH, unless `folders` are given.
QString findAny(const QStringList& names, const QStringList& folders = {})
{
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    }
    return {};
}

QString require(const QString& what, const QStringList& names)
{
    QString path = findAny(names);
    if (path.isEmpty())
        throw Error(Tr::tr("verifying needs %1, and there is no %2 on PATH")
                        .arg(what, names.join(Tr::tr(" or "))));
    return path;
}

QString findBrowser()
{
    if (const QString chosen = qEnvironmentVariable("FRISKET_BROWSER"); !chosen.isEmpty())
        return chosen;
    const QStringList names{"chromium",       "chromium-browser", "google-chrome",
                            "chrome",         "Google Chrome",    "Chromium",
                            "microsoft-edge", "msedge",           "Microsoft Edge"};
    for (const QStringList& folders : {QStringList(), browserFolders()}) {
        if (QString path = findAny(names, folders); !path.isEmpty())
            return path;
    }
    throw Error(Tr::tr("verifying needs Chromium, Chrome or Edge, and none is on PATH or in its "
                       "usual place. FRISKET_BROWSER can name one"));
}

/// Gives all that it printed.
QString execute(const QStringList& command, const Stop& stop,
                const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment())
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setProcessEnvironment(environment);
    process.start(command.front(), command.mid(1));
    const QDeadlineTimer deadline(std::chrono::minutes(10));
    const QString name = QFileInfo(command.front()).fileName();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (stop.isRequested() || deadline.hasExpired()) {
            endProcesses(process);
            throw Error(Tr::tr("%1 was stopped before it finished").arg(name));
        }
    }
    QString output = QString::fromLocal8Bit(process.readAll());
    if (process.error() == QProcess::FailedToStart ||
        process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(Tr::tr("%1 failed:\n%2")
                        .arg(name, output.isEmpty() ? process.errorString()
                                                    : output.right(3000).trimmed()));
    return output;
}

QString sizeText(QSize size)
{
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

enum class Needs { Nothing, Display, DisplayAndOldGl };

Screenshot runProgram(const QString& folder, Needs needs, QSize size, double time, const Stop& stop)
{
    const QTemporaryDir scratch;
    // Visual Studio and Xcode put it in a folder for its configuration.
    const QString build = QDir(folder).absoluteFilePath("build");
    const QString program = findAny({"effect"}, {build, build + "/Debug", build + "/Release"});
    if (program.isEmpty())
        throw Error(Tr::tr("%1: the build left no program here").arg(build));
    QStringList command{program,
                        "--screenshot",
                        scratch.filePath("color.ppm"),
                        "--stencil",
                        scratch.filePath("stencil.pgm"),
                        "--size",
                        sizeText(size),
                        "--time",
                        exactText(time)};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (needs != Needs::Nothing && !hasDisplay()) {
        command = QStringList{require(Tr::tr("a display, or Xvfb"), {"xvfb-run"}), "-a", "-s",
                              "-screen 0 640x480x24"} +
                  command;
        environment.insert("QT_QPA_PLATFORM", "xcb");
    }
    if (needs == Needs::DisplayAndOldGl)
        environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
    execute(command, stop, environment);
    return {QImage(scratch.filePath("color.ppm")), QImage(scratch.filePath("stencil.pgm"))};
}

} // namespace

void buildProject(const QString& folder, const Stop& stop)
{
    const QString chosen = QProcess::splitCommand(qEnvironmentVariable("CXX")).value(0);
    const QStringList compilers =
        chosen.isEmpty() ? QStringList{"c++", "g++", "clang++", "cl"} : QStringList{chosen};
    // CMake finds Visual Studio, whose compiler is not on PATH.
    if (thisSystem != System::Windows)
        require(Tr::tr("a C++ compiler"), compilers);
    const QString cmake = require("CMake", {"cmake"});
    const QString build = QDir(folder).absoluteFilePath("build");
    QStringList configure{cmake, "-S", QDir(folder).absolutePath(), "-B", build};
    if (!QFile::exists(build + "/CMakeCache.txt") &&
        qEnvironmentVariableIsEmpty("CMAKE_GENERATOR") && !findAny({"ninja"}).isEmpty() &&
        !findAny(compilers).isEmpty())
        configure << "-GNinja";
    execute(configure, stop);
    execute({cmake, "--build", build, "--parallel", QString::number(QThread::idealThreadCount())},
            stop);
}

Screenshot runExecutable(const QString& folder, QSize size, double time, const Stop& stop)
{
    return runProgram(folder, Needs::Display, size, time, stop);
}

Screenshot runOnOldGl(const QString& folder, QSize size, double time, const Stop& stop)
{
    return runProgram(folder, Needs::DisplayAndOldGl, size, time, stop);
}

Screenshot runWithoutDisplay(const QString& folder, QSize size, double time, const Stop& stop)
{
    return runProgram(folder, Needs::Nothing, size, time, stop);
}

Screenshot runPage(const QString& folder, QSize size, double time, const Stop& stop)
{
    const QString browser = findBrowser();
    // Starting the browser takes most of the time, so one page shows the colour above the stencil.
    const QTemporaryDir scratch;
    QString frames = "<body style=\"margin: 0\">";
    for (const char* more : {"", "&stencil"}) {
        QUrl page = QUrl::fromLocalFile(QDir(folder).absoluteFilePath("index.html"));
        page.setQuery("bare&size=" + sizeText(size) +
                      "&time=" + QUrl::toPercentEncoding(exactText(time)) + more);
        frames +=
            QString(
                R"(<iframe style="display: block; border: 0" width=%1 height=%2 src="%3"></iframe>)")
                .arg(size.width())
                .arg(size.height())
                .arg(page.toString(QUrl::FullyEncoded).toHtmlEscaped());
    }
    writeFiles({{scratch.filePath("both.html"), frames.toUtf8()}});
    QStringList command{
        browser,
        "--headless",
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--hide-scrollbars",
        "--force-device-scale-factor=1",
        "--force-color-profile=srgb",
        "--enable-logging=stderr",
        "--user-data-dir=" + scratch.filePath("profile"),
        QString("--window-size=%1,%2").arg(size.width()).arg(2 * size.height()),
        "--screenshot=" + scratch.filePath("both.png"),
        QUrl::fromLocalFile(scratch.filePath("both.html")).toString(QUrl::FullyEncoded)};
    if (isRoot()) // Chromium's sandbox won't start as root.
        command << "--no-sandbox";
    static const QRegularExpression fault(R"re(CONSOLE.*"((?:effect: |Uncaught )[^"]*))re");
    if (const QRegularExpressionMatch match = fault.match(execute(command, stop)); match.hasMatch())
        throw Error(Tr::tr("the page failed: %1").arg(match.captured(1)));
    const QImage both(scratch.filePath("both.png"));
    if (both.isNull())
        throw Error(
            Tr::tr("%1 wrote no screenshot into %2. A snap or Flatpak can't see that folder: set "
                   "TMPDIR to one in your home, or FRISKET_BROWSER to another browser")
                .arg(browser, QDir::tempPath()));
    return {both.copy({{0, 0}, size}), both.copy({{0, size.height()}, size})};
}

} // namespace frisket
