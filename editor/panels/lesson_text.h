#pragma once

#include "base/files.h"

#include <QLabel>

namespace frisket {

/// Markdown, with pictures. HTML in it stays text.
class LessonText : public QLabel {
public:
    LessonText();

    void showMarkdown(const QString& text, const Files& pictures);
};

} // namespace frisket
