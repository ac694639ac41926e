#include "import/trace/apitrace.h"

#include "base/error.h"
#include "base/system.h"
#include "base/tr.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace frisket::importer {
namespace {

constexpr int glanceMilliseconds = 50;

QString findApitrace()
{
    const QString path =
        QStandardPaths::findExecutable(qEnvironmentVariable("FRISKET_APITRACE", "apitrace"));
    if (path.isEmpty())
        throw Error(Tr::tr(
            "this needs apitrace, and there is none on PATH. Install the package apitrace, or get "
            "it from https://apitrace.github.io/. FRISKET_APITRACE can name the program"));
    return path;
}

} // namespace

void obey(const Stop& stop)
{
    if (stop.isRequested())
        throw Error(Tr::tr("it was cancelled"));
}

Apitrace::Apitrace(const QStringList& arguments, Stop stop, Use use, const QString& folder)
    : m_stop(std::move(stop))
{
    QStringList command = QStringList{findApitrace()} + arguments;
    if (use != Use::Reading && !hasDisplay()) {
        const QString xvfb = QStandardPaths::findExecutable("xvfb-run");
        if (xvfb.isEmpty())
            throw Error(Tr::tr("apitrace needs an X display, or xvfb-run, and there is neither"));
        command = QStringList{xvfb, "-a", "-s", "-screen 0 1920x1200x24"} + command;
    }
    // A pipe that nobody reads would fill up and stall it.
    m_process.setStandardErrorFile(m_scratch.filePath("errors"), QIODevice::Append);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setWorkingDirectory(folder);
    if (use == Use::Tracing) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FLUSH_EVERY_MS", "200"); // For apitrace 12 and later.
        m_process.setProcessEnvironment(environment);
        m_process.setStandardOutputFile(m_scratch.filePath("errors"), QIODevice::Append);
    }
    m_process.start(command.front(), command.mid(1));
    if (!m_process.waitForStarted())
        throw Error(command.front() + ": " + m_process.errorString());
}

Apitrace::~Apitrace()
{
    end();
}

void Apitrace::end()
{
    endProcesses(m_process);
}

bool Apitrace::await()
{
    do {
        obey(m_stop);
        if (m_process.waitForReadyRead(glanceMilliseconds))
            return true;
    } while (m_process.state() != QProcess::NotRunning);
    return false;
}

QByteArray Apitrace::more()
{
    if (m_process.bytesAvailable() == 0)
        (void)await();
    return m_process.readAll();
}

QByteArray Apitrace::line()
{
    while (!m_process.canReadLine() && await()) {
    }
    return m_process.readLine();
}

bool Apitrace::finish()
{
    while (runsAfter(glanceMilliseconds))
        obey(m_stop);
    return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
}

bool Apitrace::runsAfter(int milliseconds)
{
    return m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(milliseconds);
}

QString Apitrace::complaint() const
{
    // What apitrace says of itself, and the stack that it prints at each signal.
    static const QRegularExpression chatter(
        R"(^(apitrace: (?!error)|/\S+\+0x|\S+: \w+\+0x|\S+:\d+$|\?|\s*$))");
    constexpr qint64 mostBytes = 1 << 16;
    constexpr int mostLines = 3;
    QFile file(m_scratch.filePath("errors"));
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(file.size() - mostBytes, 0)))
        return {};
    QStringList lines = QString::fromLocal8Bit(file.readAll()).split('\n');
    lines.removeIf([](const QString& each) { return each.contains(chatter); });
    return lines.mid(std::max<qsizetype>(lines.size() - mostLines, 0))
        .join(' ')
        .simplified()
        .right(500);
}

} // namespace frisket::importer
