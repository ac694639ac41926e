#include "base/glsl.h"

#include "base/files.h"
#include "base/limits.h"

#include <QRegularExpression>
#include <QTextStream>

#include <utility>

namespace frisket {

QString readShader(const QString& path)
{
    return QTextStream(readFile(path, limits::shaderMebibytes)).readAll();
}

QString withoutComments(QString glsl)
{
    static const QRegularExpression comment(R"(//[^\r\n]*|/\*.*?(\*/|\z))",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QString original = glsl;
    for (const QRegularExpressionMatch& match : comment.globalMatch(original)) {
        for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i)
            glsl[i] = original[i] == '\n' ? '\n' : ' ';
    }
    return glsl;
}

GlslVersion glslVersion(const QString& glsl)
{
    static const QRegularExpression directive(R"(#[ \t]*version[ \t]+(\d+)(?:[ \t]+(\w+))?)");
    const QRegularExpressionMatch match = directive.match(withoutComments(glsl));
    if (!match.hasMatch())
        return {};
    const int number = match.captured(1).toInt();
    return {number, number == 100 || match.captured(2) == "es", match.capturedStart(),
            match.capturedLength()};
}

QString withPrelude(QString glsl, const QString& prelude)
{
    static const QRegularExpression directive(R"(^[ \t]*#[ \t]*(version|extension|if|endif).*\n)",
                                              QRegularExpression::MultilineOption);
    qsizetype at = 0;
    int depth = 0;
    bool isPending = false; // An #extension inside an #if puts the place after the #endif.
    for (const QRegularExpressionMatch& match : directive.globalMatch(withoutComments(glsl))) {
        const QStringView name = match.capturedView(1);
        depth += name == u"if" ? 1 : name == u"endif" ? -1 : 0;
        isPending = isPending || name == u"version" || name == u"extension";
        if (depth == 0 && std::exchange(isPending, false))
            at = match.capturedEnd();
    }
    // Before 3.30, #line gives the number of its own line and not of the next.
    const GlslVersion version = glslVersion(glsl);
    const bool countsItself = version.length > 0 && !version.isEs && version.number < 330;
    const qsizetype line = QStringView(glsl).left(at).count('\n') + (countsItself ? 0 : 1);
    return glsl.insert(at, prelude + "\n#line " + QString::number(line) + '\n');
}

QString withWordReplaced(QString glsl, const QString& word, const QString& replacement)
{
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("\\b" + word + "\\b").globalMatch(withoutComments(glsl))) {
        glsl.replace(match.capturedStart() + shift, word.size(), replacement);
        shift += replacement.size() - word.size();
    }
    return glsl;
}

bool isColorName(const QString& name)
{
    static const QRegularExpression word("colou?r|tint|albedo|diffuse|specular|ambient|emissi|rgb",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.section('.', -1).contains(word);
}

QStringList errorsByLine(const QString& stage, const QString& log)
{
    // Drivers write "0:3(7): error: …", "0(3) : error C0000: …" or "ERROR: 0:3: …".
    static const QRegularExpression place(
        R"(^(?:ERROR: )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: (?:(?:preprocessor )?error[^:]*: )?)");
    QStringList lines;
    for (const QString& line : log.split('\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = place.match(line);
        lines << (match.hasMatch()
                      ? stage + ", line " + match.captured(1) + ": " + line.mid(match.capturedEnd())
                      : stage + ": " + line);
    }
    constexpr int mostShown = 4;
    return lines.mid(0, mostShown);
}

} // namespace frisket
