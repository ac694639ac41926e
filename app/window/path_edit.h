#pragma once

#include <QWidget>

class QLineEdit;

namespace frisket {

/// A path that can be typed or browsed for.
class PathEdit : public QWidget {
    Q_OBJECT

public:
    enum class Use { Opening, Saving };

    /// Without a filter, it is a folder's.
    PathEdit(const char* name, const QString& title, const QString& path,
             const QString& filter = {}, Use use = Use::Opening);

    void setPlaceholder(const QString& text);
    void setText(const QString& text);
    [[nodiscard]] QString text() const;

    /// Absolute; one that is typed as relative is in the home folder. Throws an Error if it is
    /// empty.
    [[nodiscard]] QString path() const;

private:
    QLineEdit* m_text;
};

} // namespace frisket
