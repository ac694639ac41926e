#include "analysis/contrast.h"
#include "base/files.h"
#include "base/tr.h"
#include "commands/command.h"
#include "gl/context.h"
#include "gl/picture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace frisket::cli {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject sideJson(const Parting::Side& side, QRgb color)
{
    return {{"color", QJsonArray{qRed(color), qGreen(color), qBlue(color)}},
            {"step", orNull(side.node)},
            {"instance", orNull(side.instance)},
            {"outcome", side.fate == Fate::None ? QJsonValue() : fateCode(side.fate)},
            {"reason", orNull(side.reason)}};
}

QJsonObject contrastJson(const Contrast& found)
{
    const Parting parting = found.parting.value_or(Parting());
    QJsonObject object{
        {"same", found.pixels == 0},
        {"pixels", found.pixels},
        {"pixel", QJsonValue()},
        {"cause", orNull(parting.cause)},
        {"step", orNull(parting.own.node.isEmpty() ? parting.goal.node : parting.own.node)},
        {"message", orNull(parting.text)}};
    if (const std::optional<QPoint>& pixel = found.pixel) {
        object["pixel"] = QJsonArray{pixel->x(), pixel->y()};
        object["a"] = sideJson(parting.own, found.own.pixel(*pixel));
        object["b"] = sideJson(parting.goal, found.goal.pixel(*pixel));
    }
    return object;
}

Exit runCompare(const QString& file, const QCommandLineParser& options)
{
    Input own(file);
    Input goal(options.positionalArguments().back());
    const Shot ownShot = own.shot(options);
    const Shot goalShot = goal.shot(options);
    std::optional<QPoint> pixel;
    if (options.isSet("pixel"))
        pixel = parsePixel(options.value("pixel"), ownShot.view.size);
    const HeadlessContext context;
    Preview ownPreview;
    Preview goalPreview;
    own.requireShaders(ownPreview.executor());
    goal.requireShaders(goalPreview.executor());
    const Contrast found = contrast({ownPreview, ownShot}, {goalPreview, goalShot}, pixel);
    if (const QString path = options.value("difference"); options.isSet("difference"))
        writeFiles({{path, encodeImage(found.difference, path)}});
    if (options.isSet("json"))
        print(QJsonDocument(contrastJson(found)));
    else
        print(found.text());
    if (found.pixels > 0 && ownShot.view.scene.camera != goalShot.view.scene.camera)
        complain(Tr::tr("the two graphs have different cameras"));
    return found.parting ? Findings : Fine;
}

} // namespace

Subcommand compareCommand()
{
    return {"compare",
            Tr::tr("Finds where your graph's picture differs from a goal's, and the step that "
                   "makes it so."),
            {{"pixel", Tr::tr("The pixel, from the top left."), "X,Y"},
             sizeOption(),
             timeOption(),
             {"difference", Tr::tr("Write a picture with the pixels that differ in red."), "IMG"},
             jsonOption()},
            runCompare,
            {"FILE", "GOAL"}};
}

} // namespace frisket::cli
