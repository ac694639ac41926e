#include "document/add_glsl.h"

#include "base/glsl.h"
#include "base/tr.h"
#include "document/document.h"
#include "document/program_edits.h"
#include "graph/rewiring.h"
#include "graph/steps.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace frisket {
namespace {

/// Empty for a suffix that any stage may have.
const std::map<QString, QString>& stagesBySuffix()
{
    static const std::map<QString, QString> stages{
        {"vert", "vertex"},   {"vs", "vertex"},    {"vsh", "vertex"},
        {"geom", "geometry"}, {"gs", "geometry"},  {"frag", "fragment"},
        {"fs", "fragment"},   {"fsh", "fragment"}, {"glsl", {}}};
    return stages;
}

QString stageOf(const QString& glsl, const QString& otherwise)
{
    static const QRegularExpression colors(R"(\bgl_Frag|\bdiscard\b|\bout\s+(\w+p\s+)?vec[34]\b)");
    const QString code = withoutComments(glsl);
    return code.contains("EmitVertex")    ? "geometry"
           : code.contains("gl_Position") ? "vertex"
           : code.contains(colors)        ? "fragment"
                                          : otherwise;
}

/// Cuts in front of each #version that follows a main(). Lines such as "#shader vertex", with which
/// engines part the stages of one file, are no GLSL and are left out.
QStringList splitStages(QString text)
{
    static const QRegularExpression marker(R"(^[ \t]*#(shader|type)[ \t]+\w+[ \t]*\n)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression version(R"(#[ \t]*version\b)");
    // A web page gives spaces that don't break, which GLSL doesn't have.
    text.remove('\r').replace(QChar::Nbsp, ' ').remove(marker);
    const QString code = withoutComments(text);
    QStringList stages;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : version.globalMatch(code)) {
        if (isWholeGlsl(code.mid(start, match.capturedStart() - start))) {
            stages << text.mid(start, match.capturedStart() - start);
            start = match.capturedStart();
        }
    }
    return stages << text.mid(start);
}

QString addPassOfABall(EditBuilder& edit)
{
    const Node* output = outputOf(edit.graph());
    const Node& ball =
        edit.add({.id = {},
                  .type = "mesh",
                  .params = {{"shape", QString("sphere")}, {"size", Components{3, 3, 3}}}});
    const Node pass{.id = {}, .type = types::pass, .inputs = {{ports::geometry, {{ball.id}}}}};
    return output ? insertStepBefore(edit, output->id, pass) : edit.add(pass).id;
}

QString programFor(EditBuilder& edit, const QString& id)
{
    const Node* node = edit.graph().find(id);
    if (const Node* found = node ? programOf(edit.graph(), *node) : nullptr) {
        Node& program = edit.node(found->id);
        if (std::exchange(program.type, types::program) == types::shader) {
            program.params.clear();
            program.inputs.erase("value");
        }
        return program.id;
    }
    const Node program{.id = {}, .type = types::program};
    return appendToChain(edit, node && node->type == types::pass ? id : addPassOfABall(edit),
                         program);
}

void giveToProgram(Document& document, const QString& id, const QString& title,
                   const std::map<QString, QString>& parameters)
{
    EditBuilder edit(document.graph());
    const QString program = programFor(edit, id);
    for (const auto& [name, value] : parameters)
        edit.setParameter(program, name, value);
    const auto isShader = [&] {
        const Node* node = document.graph().find(program);
        return node && node->type == types::shader;
    };
    const bool wasShader = isShader();
    document.apply(title, edit.finish());
    document.select({program});
    if (wasShader && !isShader())
        emit document.refused(Tr::tr(
            "That is a whole shader, so the Shader node is now a Program. Undo brings it back."));
}

} // namespace

bool isWholeGlsl(const QString& text)
{
    static const QRegularExpression entry(R"(\bvoid\s+main\s*\()");
    static const QRegularExpression other(R"(\A\s*\{|\bgl((ut|fw)?[A-Z]|\.)\w+\s*\()");
    const QString code = withoutComments(text).replace(QChar::Nbsp, ' ');
    return code.contains(entry) && !code.contains(other);
}

bool isGlslFile(const QString& path)
{
    return stagesBySuffix().contains(QFileInfo(path).suffix().toLower());
}

QString addGlsl(Document& document, const QString& id, const QString& text, const QString& stage)
{
    std::map<QString, QString> parameters;
    QString last;
    for (const QString& glsl : splitStages(text)) {
        last = stageOf(glsl, stage);
        parameters[last] = glsl;
        parameters[last + "File"] = QString();
    }
    giveToProgram(document, id, Tr::tr("Paste GLSL"), parameters);
    return last;
}

void linkGlsl(Document& document, const QString& id, const QString& path)
{
    const QFileInfo file(path);
    try {
        const QString text = readShader(path);
        const QString& stage = stagesBySuffix().at(file.suffix().toLower());
        if (splitStages(text).size() == 1) {
            giveToProgram(document, id, Tr::tr("Add %1").arg(file.fileName()),
                          {{(stage.isEmpty() ? stageOf(text, "fragment") : stage) + "File", path}});
            return;
        }
        addGlsl(document, id, text);
        emit document.refused(Tr::tr("%1 holds several stages, so they are copied and not linked.")
                                  .arg(file.fileName()));
    } catch (const Error& error) {
        emit document.refused(error.message());
    }
}

} // namespace frisket
