#include "teaching/lesson.h"

#include "base/error.h"
#include "base/files.h"
#include "base/language.h"
#include "base/limits.h"
#include "base/tr.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/folds.h"
#include "graph/json.h"
#include "graph/layout.h"
#include "graph/paths.h"
#include "teaching/graph_patches.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace frisket {
namespace {

Graph graphOf(const QJsonObject& root, const QDir& folder, const QString& place)
{
    try {
        Graph graph = withAbsolutePaths(graphById(root), folder);
        graph.scene.task = Task{.offersFixes = false};
        return graph;
    } catch (const Error& error) {
        json::fail(place, error.message());
    }
}

/// A graph that has no places gets its chains folded, but for where the step's answer rewires them.
/// In a puzzle that would give the fault away.
void layOut(LessonStep& step, bool isPuzzle)
{
    std::set<QString> open;
    for (const auto& [id, node] : step.solution.nodes) {
        const Node* before = step.start.find(id);
        if (!isPuzzle && (!before || before->inputs != node.inputs))
            open.insert(id);
    }
    for (Graph* graph : {&step.start, &step.solution}) {
        if (std::ranges::none_of(graph->nodes,
                                 [](const auto& each) { return each.second.at.has_value(); }))
            foldChains(*graph, 3, open);
        placeMissing(*graph);
    }
    if (step.typicalMistake)
        placeMissing(*step.typicalMistake);
}

QStringList texts(const QJsonObject& object, const QString& key, const QString& place)
{
    QStringList list;
    for (const auto& item :
         object.contains(key) ? json::array(object[key], place + '.' + key) : QJsonArray())
        list << translatedData(json::string(item, place + '.' + key));
    return list;
}

LessonStep::Prediction readPrediction(const QJsonValue& value, const Graph& graph,
                                      const QString& place)
{
    const QJsonObject object = json::object(value, place, {"ask", "pass", "at"});
    const QStringList questions{"fate", "stencil", "STENCIL_FUNC", "STENCIL_BACK_FUNC"};
    if (!questions.contains(object["ask"].toString()))
        json::expected(place + ".ask", Tr::tr("one of %1").arg(questions.join(", ")),
                       object["ask"]);
    if (const Node* pass = graph.find(object["pass"].toString());
        !pass || pass->type != types::pass)
        json::expected(place + ".pass", Tr::tr("the id of a pass"), object["pass"]);
    const Components at =
        object.contains("at") ? json::numbers(object["at"], place + ".at", 3) : Components(3);
    return {object["ask"].toString(), object["pass"].toString(), {at[0], at[1], at[2]}};
}

LessonStep::Choice readChoice(const QJsonValue& value, const QString& place)
{
    const QJsonObject object = json::object(value, place, {"choices", "answer", "why"});
    const QStringList choices = texts(object, "choices", place);
    const double answer = json::integer(object["answer"], place + ".answer");
    if (choices.size() < 2)
        json::expected(place + ".choices", Tr::tr("at least two choices"), object["choices"]);
    if (answer < 1 || answer > static_cast<double>(choices.size()))
        json::expected(place + ".answer", Tr::tr("the number of a choice, from 1"),
                       object["answer"]);
    return {choices, static_cast<int>(answer) - 1,
            translatedData(json::optionalString(object["why"], place + ".why"))};
}

/// It leaves `graph` as the step's solution.
LessonStep readStep(const QJsonValue& item, QJsonObject& graph, const QDir& folder,
                    const QString& place)
{
    const QJsonObject object =
        json::object(item, place,
                     {"text", "hints", "start", "solution", "wrong", "predict", "question", "read",
                      "stencil", "forbid", "table"});
    const auto changed = [&](const QString& key) {
        return object.contains(key) ? patched(graph, json::object(object[key], place + '.' + key))
                                    : graph;
    };
    const bool isReading = json::optionalBoolean(object["read"], place + ".read");
    if (std::ranges::count(std::array{object.contains("solution"), object.contains("predict"),
                                      object.contains("question"), isReading},
                           true) != 1)
        json::fail(
            place,
            Tr::tr("a step needs either \"solution\", \"predict\", \"question\" or \"read\""));
    LessonStep step{translatedData(json::string(object["text"], place + ".text")),
                    texts(object, "hints", place)};
    step.isReading = isReading;
    graph = changed("start");
    step.start = graphOf(graph, folder, place + ".start");
    if (object.contains("wrong"))
        step.typicalMistake = graphOf(changed("wrong"), folder, place + ".wrong");
    graph = changed("solution");
    step.solution = graphOf(graph, folder, place + ".solution");
    if (object.contains("predict"))
        step.prediction = readPrediction(object["predict"], step.start, place + ".predict");
    if (object.contains("question"))
        step.choice = readChoice(object["question"], place + ".question");
    step.checksStencil = json::optionalBoolean(object["stencil"], place + ".stencil");
    step.forbidden = texts(object, "forbid", place);
    step.table = json::optionalString(object["table"], place + ".table");
    return step;
}

/// Those that the file holds, and those that its texts name beside it.
void readPictures(Lesson& lesson, const QJsonValue& held)
{
    const QJsonObject pictures =
        held.isUndefined() ? QJsonObject() : json::object(held, "pictures");
    for (const QString& name : pictures.keys())
        lesson.pictures[name] =
            QByteArray::fromBase64(json::string(pictures[name], "pictures." + name).toLatin1());
    static const QRegularExpression picture(R"(!\[[^\]]*\]\(([^)\s]+))");
    for (const LessonStep& step : lesson.steps) {
        for (const QRegularExpressionMatch& match :
             picture.globalMatch(lesson.isMarkdown ? step.text : QString())) {
            const QString name = QUrl::fromPercentEncoding(match.captured(1).toUtf8());
            if (!lesson.pictures.contains(name))
                lesson.pictures[name] =
                    readFile(QFileInfo(lesson.path).dir().filePath(name), limits::fileMebibytes);
        }
    }
}

Lesson readLesson(const QString& path, const QByteArray& bytes)
{
    const QJsonObject root =
        json::object(json::parse(bytes), Tr::tr("top level"),
                     {"lesson", "title", "puzzle", "markdown", "graph", "steps", "pictures"});
    if (json::integer(root["lesson"], "lesson") != 1)
        json::expected("lesson", "1", root["lesson"]);
    Lesson lesson{.path = path,
                  .title = translatedData(json::string(root["title"], "title")),
                  .isPuzzle = json::optionalBoolean(root["puzzle"], "puzzle"),
                  .isMarkdown = json::optionalBoolean(root["markdown"], "markdown")};
    QJsonObject graph = root["graph"].toObject();
    QFileInfo base(path);
    if (!root["graph"].isObject()) {
        const QString name = json::string(root["graph"], "graph");
        base.setFile(effectNames().contains(name) ? effectPath(name) : base.dir().filePath(name));
        graph = byId(loadGraph(base.filePath()));
    }
    graph["title"] = root["title"];
    graph.remove("description");
    for (const auto& item : json::array(root["steps"], "steps")) {
        lesson.steps.push_back(readStep(item, graph, base.absoluteDir(),
                                        QString("steps[%1]").arg(lesson.steps.size())));
        layOut(lesson.steps.back(), lesson.isPuzzle);
    }
    readPictures(lesson, root["pictures"]);
    if (lesson.steps.empty())
        json::expected("steps", Tr::tr("at least one step"), root["steps"]);
    return lesson;
}

} // namespace

Lesson loadLesson(const QString& path)
{
    const QByteArray bytes = readFile(path, limits::fileMebibytes);
    try {
        return readLesson(path, bytes);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

QString numberedTitle(const Lesson& lesson)
{
    // The puzzles' files are numbered from 21.
    const int number = QFileInfo(lesson.path).fileName().left(2).toInt() % 20;
    return lesson.path.startsWith(':') ? QString::number(number) + ". " + lesson.title
                                       : lesson.title;
}

QStringList builtInLessons()
{
    QStringList paths;
    for (const QString& name : QDir(":/lessons").entryList({"*.lesson"}, QDir::Files, QDir::Name))
        paths << ":/lessons/" + name;
    return paths;
}

} // namespace frisket
