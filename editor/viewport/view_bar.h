#pragma once

#include "debug/debugger.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace frisket {

class NumberEdit;
class Viewport;

/// Chooses what the picture shows: the debugger's Display, as controls.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    explicit ViewBar(Viewport& viewport, QWidget* parent = nullptr);

private:
    void addBuffers(QBoxLayout& row, QBoxLayout& switches);
    void addSource(QBoxLayout& row);
    void addRange(QBoxLayout& row);
    QComboBox* addChoice(QBoxLayout& row, const char* name, const QString& help,
                         const QStringList& items,
                         const std::function<void(Display&, int)>& choose);
    QCheckBox* addSwitch(QBoxLayout& row, const char* name, const QString& text,
                         const QString& help, const std::function<void(Display&, bool)>& set);
    void change(const std::function<void(Display&)>& make);
    void listSources();
    void refresh();

    Viewport& m_viewport;
    Debugger& m_debugger;
    QWidget* m_secondRow;
    QComboBox* m_source = nullptr;
    std::vector<std::optional<QString>> m_sources;
    std::vector<std::function<void(const Display&)>> m_readers;
};

} // namespace frisket
