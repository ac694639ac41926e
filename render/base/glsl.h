// Reading GLSL as text.
#pragma once

#include <QString>
#include <QStringList>

namespace frisket {

/// A stage's file, in UTF-8 or in what its byte order mark says. Throws an Error.
[[nodiscard]] QString readShader(const QString& path);

/// The text with each comment blanked out. Everything else keeps its place and its line.
[[nodiscard]] QString withoutComments(QString glsl);

/// A stage's #version line. Without one, the language is 1.10.
struct GlslVersion {
    int number = 110;
    bool isEs = false;
    qsizetype start = 0;
    qsizetype length = 0; ///< Without the line's end.
};

[[nodiscard]] GlslVersion glslVersion(const QString& glsl);

/// The text with declarations put in after its #version and #extension lines. Its own lines keep
/// their numbers.
[[nodiscard]] QString withPrelude(QString glsl, const QString& prelude);

/// The text with each whole word, outside comments, replaced.
[[nodiscard]] QString withWordReplaced(QString glsl, const QString& word,
                                       const QString& replacement);

/// Whether a uniform's name, such as rimColor or albedo, is a colour's.
[[nodiscard]] bool isColorName(const QString& name);

/// The first few messages of a compiler's log, each as "fragment, line 3: …".
[[nodiscard]] QStringList errorsByLine(const QString& stage, const QString& log);

} // namespace frisket
