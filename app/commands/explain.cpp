#include "analysis/explain.h"
#include "analysis/sample_stencils.h"
#include "base/error.h"
#include "base/tr.h"
#include "commands/command.h"
#include "gl/context.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace frisket::cli {
namespace {

QJsonArray bytes(const std::array<std::uint8_t, 4>& color)
{
    return {color[0], color[1], color[2], color[3]};
}

QJsonArray readsJson(const std::vector<TextureRead>& reads, const Frame& frame)
{
    QJsonArray all;
    for (const auto& [from, node, pixel, count] : reads) {
        const QString name = frame.instanceOf(from.framebuffer);
        all << QJsonObject{{"framebuffer", name.isEmpty()
                                               ? QJsonValue()
                                               : name + '.' + attachmentName(from.index)},
                           {"node", frame.id(node)},
                           {"pixel", pixel ? QJsonArray{pixel->x(), pixel->y()} : QJsonValue()}};
    }
    return all;
}

QJsonObject leftoversJson(const Leftovers& left)
{
    return {{"color", left.color}, {"depth", left.depth}, {"stencil", left.stencil}};
}

/// What only some events have.
void addDetails(QJsonObject& object, const Event& event, const Frame& frame)
{
    const auto floats = [](const glm::vec4& color) {
        return QJsonArray{color.r, color.g, color.b, color.a};
    };
    if (event.after.floats) {
        object["floatsBefore"] = floats(*event.before.floats);
        object["floatsAfter"] = floats(*event.after.floats);
    }
    if (!event.reads.empty())
        object["reads"] = readsJson(event.reads, frame);
    if (event.instance > 0)
        object["instanceId"] = event.instance;
    if (const auto& samples = event.samples)
        object["samples"] = QJsonObject{{"covered", samples->covered},
                                        {"passedStencil", samples->passedStencil},
                                        {"passed", samples->passed}};
}

QJsonObject eventJson(const Event& event, const FlatStep& step, const Frame& frame,
                      const std::vector<Clause>& clauses)
{
    QStringList nodes;
    for (const Clause& clause : clauses) {
        if (clause.node != noNode)
            nodes << frame.id(clause.node);
    }
    nodes.removeDuplicates();
    const auto ofFragment = [&](const QJsonValue& value) {
        return step.isPass() ? value : QJsonValue();
    };
    QJsonObject object{{"step", frame.id(step.step->node)},
                       {"instance", step.id},
                       {"outcome", fateCode(event.fate)},
                       {"face", ofFragment(glName(event.face))},
                       {"geometry", ofFragment(frame.id(event.geometry))},
                       {"triangle", ofFragment(event.triangle)},
                       {"stencilBefore", event.before.stencil},
                       {"stencilAfter", event.after.stencil},
                       {"depthBefore", event.before.depth / Sample::farthest},
                       {"depthAfter", event.after.depth / Sample::farthest},
                       {"colorBefore", bytes(event.before.color)},
                       {"colorAfter", bytes(event.after.color)},
                       {"leftFromLastFrame", leftoversJson(event.leftovers)},
                       {"reason", toText(clauses)},
                       {"nodes", QJsonArray::fromStringList(nodes)}};
    addDetails(object, event, frame);
    return object;
}

Exit runExplain(const QString& file, const QCommandLineParser& options)
{
    Input input(file);
    Shot shot = input.shot(options);
    const Motion motion = motionOf(options);
    const Frame& frame = shot.compiled.frame;
    const Attachment attachment = input.attachment(options);
    const Surface surface = shot.view.surface(frame, attachment.framebuffer);
    const QPoint pixel = parsePixel(required(options, "pixel"), surface.size);
    const HeadlessContext context;
    Preview preview;
    input.requireShaders(preview.executor());
    const double start = shot.view.time;
    for (int index = 0; index < motion.frames; ++index) {
        shot.view.time = start + index / motion.fps;
        preview.draw(shot, index > 0);
    }
    const History history = HistoryProbe().trace(preview, shot, pixel, attachment);

    QJsonArray events;
    for (const Event& event : history.events) {
        const FlatStep& step = preview.steps()[event.step];
        const std::vector<Clause> clauses = explain(event, step, frame, history);
        events << eventJson(event, step, frame, clauses);
        if (!options.isSet("json"))
            print(QString("%1%2: %3\n  %4")
                      .arg(step.id, step.isPass() ? ", " + frame.id(event.geometry) : "",
                           fateTitle(event.fate), toText(clauses)));
    }
    QJsonObject answer{{"events", events}, {"leftFromLastFrame", leftoversJson(history.leftovers)}};
    if (surface.format.samples > 0 && surface.format.hasStencil()) {
        const auto stencils = SampleStencils().read(preview.end()[attachment.framebuffer], pixel);
        answer["sampleStencils"] =
            stencils ? QJsonArray::fromVariantList({stencils->begin(), stencils->end()})
                     : QJsonValue();
        if (!options.isSet("json"))
            print(toText(stencils));
    }
    if (options.isSet("json"))
        print(QJsonDocument(answer));
    else if (events.empty())
        print(Tr::tr("Nothing touches this pixel."));
    if (const QString left = leftoverText(history); !left.isEmpty() && !options.isSet("json"))
        print(left);
    return Fine;
}

} // namespace

Subcommand explainCommand()
{
    return {
        "explain",
        Tr::tr("Lists every clear and fragment that touched a pixel, and why it passed or failed."),
        {{"pixel", Tr::tr("The pixel, from the top left."), "X,Y"},
         sizeOption(),
         timeOption(),
         framebufferOption(),
         {"frames", Tr::tr("Draw a sequence, and explain its last frame."), "N", "1"},
         fpsOption(),
         jsonOption()},
        runExplain};
}

} // namespace frisket::cli
