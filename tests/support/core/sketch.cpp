#include "support/core/sketch.h"

#include "base/error.h"
#include "graph/file.h"

#include <QJsonDocument>

namespace frisket::test {
namespace {

QJsonValue parseValue(const QString& text)
{
    const QJsonDocument list = QJsonDocument::fromJson(QString('[' + text + ']').toUtf8());
    return list.isArray() ? list[0] : QJsonValue(text);
}

} // namespace

Sketch& Sketch::node(const QString& id, const QString& description)
{
    QStringList words = description.simplified().split(' ');
    QJsonObject node{{"id", id}, {"type", words.takeFirst()}};
    QJsonObject params;
    QJsonObject inputs;
    for (const QString& word : words) {
        if (word == "muted")
            node["muted"] = true;
        else if (word.contains('='))
            params[word.section('=', 0, 0)] = parseValue(word.section('=', 1));
        else
            inputs[word.section('<', 0, 0)] =
                QJsonArray::fromStringList(word.section('<', 1).split(','));
    }
    node["params"] = params;
    node["inputs"] = inputs;
    m_nodes << node;
    return *this;
}

Sketch& Sketch::step(const QString& id, const QString& description, const QString& chain)
{
    QString wire;
    int count = 0;
    for (const QString& link : chain.trimmed().split(';', Qt::SkipEmptyParts)) {
        const QString linkId = id + '_' + QString::number(count++);
        node(linkId, link + wire);
        wire = " state<" + linkId;
    }
    node(id, description + wire + (m_lastStep.isEmpty() ? "" : " after<" + m_lastStep));
    m_lastStep = id;
    return *this;
}

Sketch& Sketch::clear(const QString& parameters, const QString& chain)
{
    ++m_clears;
    return step(m_clears == 1 ? "clear" : "clear" + QString::number(m_clears),
                "clear " + parameters, chain);
}

Sketch& Sketch::pass(const QString& id, const QString& geometry, const QString& chain)
{
    return step(id, "pass geometry<" + geometry, chain);
}

Sketch& Sketch::set(const QString& key, const QString& json)
{
    m_root[key] = parseValue(json);
    return *this;
}

Sketch& Sketch::text(const QString& id, const QString& name, const QString& value)
{
    for (QJsonValueRef each : m_nodes) {
        if (each.toObject().value("id") == id) {
            QJsonObject node = each.toObject();
            QJsonObject params = node.value("params").toObject();
            params[name] = value;
            node["params"] = params;
            each = node;
        }
    }
    return *this;
}

QByteArray Sketch::json() const
{
    Sketch whole = *this;
    whole.step("output", "output");
    whole.m_root["nodes"] = whole.m_nodes;
    return QJsonDocument(whole.m_root).toJson(QJsonDocument::Compact);
}

Graph Sketch::graph() const
{
    return parseGraph(json());
}

QString mark(int value)
{
    return QString("stencilFunc func=ALWAYS ref=%1; stencilOp pass=REPLACE;").arg(value);
}

QString only(int value)
{
    return QString("stencilFunc func=EQUAL ref=%1;").arg(value);
}

QString sourcePath(const QString& relative)
{
    return SOURCE_DIR "/" + relative;
}

QString buildPath(const QString& relative)
{
    return BINARY_DIR "/" + relative;
}

Graph plainReflection()
{
    return loadGraph(sourcePath("tests/data/floor-reflection.frisket"));
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

} // namespace frisket::test
