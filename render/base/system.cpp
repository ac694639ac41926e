#include "base/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QThread>

#ifdef Q_OS_WIN
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace frisket {

constexpr int tidyingMilliseconds = 2000;

#ifdef __MINGW32__
// As a thread ends, MinGW's GCC frees its thread_local objects before it destroys them.
// Qt has one for the stack of compiled regular expressions, so none is compiled.
[[maybe_unused]] static const bool regexJitIsOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
#ifdef Q_OS_UNIX
namespace {

QByteArray systemFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Its state, its parent and so on, which follow its name in brackets. Linux alone has them.
QByteArrayList statusOf(const QString& id)
{
    const QByteArray status = systemFile("/proc/" + id + "/stat");
    return status.mid(status.lastIndexOf(')') + 2).split(' ');
}

bool hasEnded(pid_t id)
{
    return kill(id, 0) != 0 || statusOf(QString::number(id)).front() == "Z";
}

QByteArray childrenOf(qint64 id)
{
    if (thisSystem == System::Mac) {
        QProcess finder;
        finder.start("/usr/bin/pgrep", {"-P", QString::number(id)});
        finder.waitForFinished();
        return finder.readAllStandardOutput();
    }
    QByteArray children;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (statusOf(name).value(1).toLongLong() == id)
            children += name.toLatin1() + ' ';
    }
    return children;
}

std::vector<pid_t> processTree(qint64 id)
{
    std::vector<pid_t> tree(id > 0 ? 1 : 0, static_cast<pid_t>(id));
    for (std::size_t i = 0; i < tree.size(); ++i) {
        for (const QByteArray& child : childrenOf(tree[i]).simplified().split(' ')) {
            if (child.toInt() > 0)
                tree.push_back(child.toInt());
        }
    }
    return tree;
}

} // namespace

void endProcesses(QProcess& process)
{
    std::vector<pid_t> running = processTree(process.processId());
    for (const int signal : {SIGTERM, SIGKILL}) {
        for (const pid_t each : running)
            kill(each, signal);
        const QDeadlineTimer deadline(tidyingMilliseconds);
        process.waitForFinished(tidyingMilliseconds);
        while (!std::ranges::all_of(running, hasEnded) && !deadline.hasExpired())
            QThread::msleep(10);
        std::erase_if(running, hasEnded);
    }
}

bool hasLoaded(qint64 id, const QByteArray& library)
{
    return std::ranges::any_of(processTree(id), [&](pid_t each) {
        return systemFile(QString("/proc/%1/maps").arg(each)).contains(library);
    });
}
#else
void endProcesses(QProcess& process)
{
    for (const QStringList& how : {QStringList{"/T"}, QStringList{"/T", "/F"}}) {
        if (process.state() == QProcess::NotRunning)
            return;
        QProcess::execute("taskkill",
                          how + QStringList{"/PID", QString::number(process.processId())});
        process.waitForFinished(tidyingMilliseconds);
    }
}

bool hasLoaded(qint64 /*id*/, const QByteArray& /*library*/)
{
    return false;
}
#endif

bool hasDisplay()
{
    return thisSystem != System::Linux || !qEnvironmentVariableIsEmpty("DISPLAY");
}

bool qtCanStart()
{
    return hasDisplay() || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

bool isRoot()
{
#ifdef Q_OS_UNIX
    return geteuid() == 0;
#else
    return false;
#endif
}

void useUtf8Streams()
{
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) // A program with no console may have none.
            _setmode(_fileno(stream), _O_BINARY);
    }
    // The code page is the terminal's, and would outlast this program.
    static const UINT before = GetConsoleOutputCP();
    if (before != CP_UTF8 && SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(before); });
#endif
}

QStringList browserFolders()
{
    QStringList folders;
    if (thisSystem == System::Windows) {
        for (const char* root : {"ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"}) {
            for (const char* maker : {"Google/Chrome", "Chromium", "Microsoft/Edge"})
                folders << qEnvironmentVariable(root) + '/' + maker + "/Application";
        }
    } else if (thisSystem == System::Mac) {
        for (const QString& root : {QString(), qEnvironmentVariable("HOME")}) {
            for (const char* name : {"Google Chrome", "Chromium", "Microsoft Edge"})
                folders << root + "/Applications/" + name + ".app/Contents/MacOS";
        }
    } else {
        folders = {"/opt/google/chrome", "/opt/microsoft/msedge", "/snap/bin"};
    }
    return folders;
}

} // namespace frisket
