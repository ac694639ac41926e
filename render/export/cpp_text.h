// Users' text and numbers as C++ tokens. Whatever the text holds, it stays text.
#pragma once

#include <QString>

#include <map>
#include <set>

namespace frisket::cpp {

/// One `//` line.
[[nodiscard]] QString comment(const QString& text);
/// A UTF-8 string literal, in ASCII.
[[nodiscard]] QString stringLiteral(const QString& text);
/// The shortest literal that gives the nearest float.
[[nodiscard]] QString floatLiteral(double value);
[[nodiscard]] QString doubleLiteral(double value);

/// The text's ASCII words as one CamelCase word, which may be empty.
[[nodiscard]] QString camelCase(const QString& text);

/// Hands out each identifier once.
class Names {
public:
    [[nodiscard]] QString unique(const QString& wanted);

private:
    std::set<QString> m_taken;
    std::map<QString, int> m_lastNumber;
};

/// Replaces each @NAME@ of a template in one sweep, so that no value is read as a template.
[[nodiscard]] QByteArray fill(const QByteArray& text, const std::map<QString, QString>& values);

} // namespace frisket::cpp
