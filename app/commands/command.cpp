#include "commands/command.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/tr.h"
#include "diagnostics/diagnose.h"
#include "graph/effects.h"
#include "graph/file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstdio>

namespace frisket::cli {
namespace {

bool has(const QCommandLineParser& options, const QString& name)
{
    return options.optionNames().contains(name);
}

double parseTime(const QString& text)
{
    bool ok = false;
    const double time = text.toDouble(&ok);
    if (!ok || !std::isfinite(time))
        throw Error(Tr::tr("--time: expected seconds such as 1.5, found \"%1\"").arg(text));
    return time;
}

void writeOut(const QByteArray& bytes)
{
    if (std::fputs(bytes.constData(), stdout) == EOF || std::fflush(stdout) == EOF) {
        const QString why = qt_error_string();
        throw Error(Tr::tr("can't write to standard output: %1").arg(why));
    }
}

double positive(const QCommandLineParser& options, const QString& name, double most, bool whole)
{
    const double value = options.value(name).toDouble();
    if (value > 0 && value <= most && (!whole || value == std::trunc(value)))
        return value;
    throw Error((whole ? Tr::tr("--%1: expected a whole number from 1 to %2, found \"%3\"")
                       : Tr::tr("--%1: expected a number above 0 and up to %2, found \"%3\""))
                    .arg(name, QString::number(most), options.value(name)));
}

} // namespace

QCommandLineOption sizeOption()
{
    return {"size", Tr::tr("The picture's size in pixels (1280x720)."), "WxH"};
}

QCommandLineOption timeOption()
{
    return {"time", Tr::tr("The time in seconds (0)."), "S"};
}

QCommandLineOption jsonOption()
{
    return {"json", Tr::tr("Print JSON.")};
}

QCommandLineOption framebufferOption()
{
    return {"framebuffer",
            Tr::tr("A framebuffer in the window's place: ID, ID.color1 or ID.depth."), "ID"};
}

QCommandLineOption fpsOption()
{
    return {"fps", Tr::tr("Its frames a second (30)."), "F", "30"};
}

Motion motionOf(const QCommandLineParser& options)
{
    return {static_cast<int>(positive(options, "frames", 100'000, true)),
            positive(options, "fps", 10'000, false)};
}

QString required(const QCommandLineParser& options, const QString& name)
{
    if (options.value(name).isEmpty())
        throw Error(Tr::tr("the option %1 is needed").arg((name.size() > 1 ? "--" : "-") + name));
    return options.value(name);
}

void refuseToReplace(const QString& folder, const QStringList& files,
                     const QCommandLineParser& options)
{
    if (!files.empty() && !options.isSet("force"))
        throw Error(Tr::tr("%1: these files hold other work: %2. Add --force to replace them")
                        .arg(folder, files.join(", ")));
}

QPoint parsePixel(const QString& text, QSize size)
{
    static const QRegularExpression pattern(R"(^\s*([0-9]{1,5})\s*,\s*([0-9]{1,5})\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const QPoint pixel(match.captured(1).toInt(), match.captured(2).toInt());
    if (!match.hasMatch() || !QRect({}, size).contains(pixel))
        throw Error(
            Tr::tr("--pixel: expected X,Y from 0,0 to %1,%2, found \"%3\"")
                .arg(QString::number(size.width() - 1), QString::number(size.height() - 1), text));
    return pixel;
}

Input::Input(const QString& file)
    : path(fileOrEffect(file)), graph(loadGraph(path)), assets(QFileInfo(path).dir())
{
    namingFile(path, [&] {
        compiled = std::make_unique<CompiledGraph>(graph, assets.folder());
        assets.require(compiled->frame);
    });
}

void Input::requireShaders(Executor& executor) const
{
    executor.shaders().runLoopsToTheirEnd();
    namingFile(path, [&] { executor.shaders().require(compiled->frame); });
}

Shot Input::shot(const QCommandLineParser& options)
{
    View view{graph.scene};
    if (has(options, "size"))
        view.size = namingFile("--size", [&] { return parseSize(options.value("size")); });
    if (has(options, "time"))
        view.time = parseTime(options.value("time"));
    return {*compiled, assets, view};
}

Attachment Input::attachment(const QCommandLineParser& options) const
{
    if (!options.isSet("framebuffer"))
        return {};
    const QString name = options.value("framebuffer");
    if (const std::optional<Attachment> found = compiled->frame.findAttachment(name))
        return *found;
    QStringList known;
    for (const auto& [attachment, its] : compiled->frame.attachmentNames())
        known << its;
    throw Error(known.empty() ? Tr::tr("--framebuffer: no step of the graph uses a framebuffer")
                              : Tr::tr("--framebuffer: no step uses \"%1\"; known are %2")
                                    .arg(name, known.join(", ")));
}

QString describe(const QString& file, const Diagnostic& finding)
{
    return QString("%1%2: %3: %4 [%5]")
        .arg(file, finding.node.isEmpty() ? "" : ": " + finding.node,
             severityCode(finding.severity), finding.message(), finding.code);
}

QJsonObject toJson(const Diagnostic& finding)
{
    QJsonObject object{{"code", finding.code},
                       {"severity", severityCode(finding.severity)},
                       {"node", finding.node},
                       {"message", finding.message()}};
    if (finding.fix)
        object["fix"] = finding.fix->title;
    return object;
}

void warnIfUnfinished(const QString& file, const Graph& graph)
{
    for (const Diagnostic& finding : unfinished(graph))
        complain(describe(file, finding));
}

void print(const QString& text)
{
    writeOut(text.toUtf8() + '\n');
}

void print(const QJsonDocument& document)
{
    writeOut(document.toJson());
}

void complain(const QString& text)
{
    std::fprintf(stderr, "frisket: %s\n", text.toUtf8().constData());
}

} // namespace frisket::cli
