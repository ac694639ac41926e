#pragma once

#include <QSyntaxHighlighter>

namespace frisket {

/// Colours calls, GL's enums, numbers and comments, in C++, JavaScript and GLSL alike.
class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(QTextDocument* document);

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace frisket
