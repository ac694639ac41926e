#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"
#include "graph/paths.h"
#include "teaching/graph_patches.h"
#include "teaching/lesson.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace frisket {
namespace {

/// All but its graphs.
QJsonObject wordsOf(const LessonStep& step)
{
    QJsonObject object{{"text", step.text}};
    for (const auto& [key, list] : {std::pair("hints", step.hints), {"forbid", step.forbidden}}) {
        if (!list.empty())
            object[key] = QJsonArray::fromStringList(list);
    }
    if (step.isReading)
        object["read"] = true;
    if (step.checksStencil)
        object["stencil"] = true;
    if (!step.table.isEmpty())
        object["table"] = step.table;
    if (const auto& choice = step.choice)
        object["question"] = QJsonObject{{"choices", QJsonArray::fromStringList(choice->choices)},
                                         {"answer", choice->answer + 1},
                                         {"why", choice->why}};
    if (const auto& asked = step.prediction)
        object["predict"] = QJsonObject{{"ask", asked->ask},
                                        {"pass", asked->pass},
                                        {"at", QJsonArray{asked->at.x, asked->at.y, asked->at.z}}};
    return object;
}

} // namespace

void saveLesson(const Lesson& lesson)
{
    const auto keyed = [&](Graph graph) {
        graph.scene.task.reset();
        graph.scene.title.clear();
        graph.scene.description.clear();
        return byId(withRelativePaths(graph, QFileInfo(lesson.path).absoluteDir()));
    };
    QJsonObject graph = keyed(lesson.steps.at(0).start);
    QJsonObject root{{"lesson", 1},
                     {"title", lesson.title},
                     {"puzzle", lesson.isPuzzle},
                     {"markdown", lesson.isMarkdown},
                     {"graph", graph}};
    QJsonArray steps;
    QString allText;
    for (const LessonStep& step : lesson.steps) {
        QJsonObject object = wordsOf(step);
        if (const QJsonObject start = keyed(step.start); start != graph)
            object["start"] = patchBetween(std::exchange(graph, start), start);
        if (step.typicalMistake)
            object["wrong"] = patchBetween(graph, keyed(*step.typicalMistake));
        if (const QJsonObject solution = keyed(step.solution); step.isEdit())
            object["solution"] = patchBetween(std::exchange(graph, solution), solution);
        steps << object;
        allText += QUrl::fromPercentEncoding(step.text.toUtf8());
    }
    root["steps"] = steps;
    QJsonObject pictures;
    for (const auto& [name, bytes] : lesson.pictures) {
        if (allText.contains(name))
            pictures[name] = QString::fromLatin1(bytes.toBase64());
    }
    root["pictures"] = pictures;
    const QByteArray bytes = QJsonDocument(root).toJson();
    if (bytes.size() > qsizetype{limits::fileMebibytes} << 20)
        throw Error(lesson.path + ": " +
                    Tr::tr("it is over the limit of %1 MiB").arg(limits::fileMebibytes));
    writeFiles({{lesson.path, bytes}});
}

} // namespace frisket
